import { expect, test } from "vitest";
import { cardText, countMessages, dramaOf, lastMessage, MARA, offers, press, rollFor } from "../moves.js";
import { rowOf, setDrama, sheetOf, usesShown } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

async function unfold(client, item) {
  const sheet = await sheetOf(client);
  await client.user.click(sheet, `More about ${item}`);
  return rowOf(client, sheet, item);
}

onBothCores("Drama", (core) => {
  test("each point improves Fortune a step, for one click and one write, and never moves the rank", async () => {
    const { table, player1, player2 } = await openParty(core, "player1", "player2");
    const message = await rollFor(player1, {}, [1, 5, 1, 3]);
    expect(offers(player2, message, "+1 Fortune")).toBe(false);
    for (const fortune of ["Bad Fortune −1", "No Fortune", "Good Fortune +1"]) {
      table.stats.reset();
      await press(player1, message, "+1 Fortune");
      expect(table.stats.writes).toBe(1);
      expect(cardText(player2)).toContain(fortune);
    }
    expect(cardText(player2)).toMatch(/Mediocre Total 6.*improved with 3 Drama/);
    expect(dramaOf(player2)).toBe(21);
  });

  test("the last point buys one of two cards, and the other is refused", async () => {
    const { player1 } = await openParty(core, "player1");
    await setDrama(player1, 1);
    const [first, second] = [await rollFor(player1, {}, [1, 5, 3]), await rollFor(player1, {}, [1, 5, 3])];
    await press(player1, first, "+1 Fortune");
    await press(player1, second, "+1 Fortune");
    expect(player1.user.notices()).toEqual([expect.stringContaining("Not enough Drama")]);
    expect([cardText(player1, first), cardText(player1, second)]).toEqual([
      expect.stringContaining("No Fortune"),
      expect.stringContaining("Bad Fortune"),
    ]);
    expect(player1.actor(MARA).system.tally.drama).toBe(0);
  });

  test("a paid Feat and a harmful Trait on one roll even out, and the history shows both", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const feats = { "Read the Room": 1 };
    await rollFor(player1, { feats });
    await setDrama(player1, 3);
    const message = await rollFor(player1, { feats, harmful: ["Known to the Watch", "Light-footed"] });
    expect([dramaOf(gm), offers(player1, message, "Grant Drama")]).toEqual([2, false]);
    await press(gm, message, "Grant Drama");
    expect([dramaOf(player1), offers(gm, message, "Grant Drama")]).toEqual([3, false]);
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "History");
    expect(player1.user.text(sheet)).toMatch(/Harmful Trait Known to the Watch.*\+1 Drama.*Read the Room −1 Drama/);
  });

  test("a Connection costs its use, then Drama without a cap, and is refused with neither", async () => {
    const { player1 } = await openParty(core, "player1");
    await setDrama(player1, 2);
    const [sheet, posted] = [await sheetOf(player1), countMessages(player1)];
    for (const price of ["−1 use", "−1 Drama", "−1 Drama"]) {
      await player1.user.click(sheet, "Invoke The Lamplighters", { shiftKey: true });
      expect(cardText(player1)).toContain(`The Lamplighters ${price}`);
    }
    await player1.user.click(sheet, "Invoke The Lamplighters", { shiftKey: true });
    expect([posted(), dramaOf(player1)]).toEqual([3, 0]);
    expect(player1.user.notices().at(-1)).toContain("Not enough Drama");
  });

  test("the GM's invocation costs nothing and offers 1 Drama", async () => {
    const { gm } = await openParty(core, "gm");
    await gm.user.click(await unfold(gm, "The Lamplighters"), "Invoke as GM");
    expect([dramaOf(gm), usesShown(gm, await sheetOf(gm), "The Lamplighters")]).toEqual([24, 1]);
    await press(gm, lastMessage(gm), "Grant Drama");
    expect(dramaOf(gm)).toBe(25);
  });

  test.each([
    ["Father's Picks", "Unavailable when needed", 2],
    ["Old Tobin, fence", "Unavailable when needed", 1],
    ["Cat's Landing", "Unavailable when needed", 1],
    ["Known to the Watch", "Harmful Trait", 1],
    ["Learn who sold her out", "Goal progress", 1],
  ])("%s: %s pays %i", async (item, reason, amount) => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await gm.user.click(await unfold(gm, item), reason);
    expect(dramaOf(player1)).toBe(24 + amount);
    expect(cardText(player1)).toContain(`${reason} ${item} +${amount} Drama`);
  });

  test("the amount for a Goal can be edited", async () => {
    const { gm } = await openParty(core, "gm");
    const row = await unfold(gm, "Learn who sold her out");
    await gm.user.type(row, "Amount of Drama", 3);
    await gm.user.click(row, "Goal progress");
    expect(dramaOf(gm)).toBe(27);
  });

  test("Stuff lost for good pays its level in Development Points, once, and cannot be used", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await gm.user.click(await unfold(gm, "Father's Picks"), "Lost for good");
    expect(cardText(player1)).toContain("+2 Development Points");
    expect([dramaOf(player1), player1.actor(MARA).system.tally.development]).toEqual([24, 2]);
    expect(gm.user.has(await sheetOf(gm), "Lost for good")).toBe(false);
    await expect(rollFor(player1, { stuff: { "Father's Picks": 1 } })).rejects.toThrow("lost for good");
  });

  test("an award at the GM's discretion is one click and at most two writes", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    await gm.user.click(await sheetOf(gm), "Award 1 Drama");
    expect([dramaOf(player1), gm.user.clicks]).toEqual([25, 1]);
    expect(table.stats.writes).toBeLessThanOrEqual(2);
  });

  test("a player asks with no GM there, and the GM grants it later in one click", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    gm.leave();
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "Claim Drama");
    expect(player1.document.activeElement).toBe(player1.user.find(sheet, "Reason"));
    await player1.user.type(sheet, "Amount of Drama", 2);
    await player1.user.type(sheet, "Reason", "Leapt the alley");
    await player1.user.click(sheet, "Send to the GM");
    expect(cardText(player1)).toContain("Leapt the alley 2 Drama, if the GM agrees");
    expect(dramaOf(player1)).toBe(24);
    await gm.reload();
    table.stats.reset();
    await press(gm, lastMessage(player1), "Grant Drama");
    expect([dramaOf(player1), table.stats.writes]).toEqual([26, 1]);
    expect(cardText(player1)).toContain("+2 Drama granted");
  });

  test("a declined claim pays nothing and says so", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await player1.user.click(await sheetOf(player1), "Claim progress: Learn who sold her out");
    await press(gm, lastMessage(gm), "Decline");
    expect(dramaOf(player1)).toBe(24);
    expect(cardText(player1)).toContain("The GM declined");
  });

  test.each(["", "-1x", "1.5", "9999"])("Drama typed as %j goes back to what it was, with a reason", async (typed) => {
    const { table, player1 } = await openParty(core, "player1");
    await setDrama(player1, typed);
    expect((await sheetOf(player1)).querySelector('input[aria-label="Drama"]').value).toBe("24");
    expect(table.stats.writes).toBe(0);
    expect(player1.user.notices()).toEqual([expect.stringMatching(/^Drama must be a whole number/)]);
  });

  test("uses can be corrected by hand", async () => {
    const { player1 } = await openParty(core, "player1");
    await rollFor(player1, { feats: { "Cat's Landing": 2 } });
    await player1.user.fill(await unfold(player1, "Cat's Landing"), "Uses", 1);
    expect(usesShown(player1, await sheetOf(player1), "Cat's Landing")).toBe(1);
  });
});
