import { expect, test } from "vitest";
import { cardText, done, dramaOf, hit, lastMessage, MARA, offers, press, rollFor } from "../moves.js";
import { setDrama, sheetOf, usesShown, woundsOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const award = (gm, amount) => done(gm, gm.game.fortune.awardDrama(gm.actor(MARA), amount, "Daring"));

onBothCores("undo", (core) => {
  test("a roll gives back its uses and Drama and takes back its award, once, whatever came after", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await rollFor(player1, { feats: { "Cat's Landing": 1 } });
    const message = await rollFor(player1, { feats: { "Cat's Landing": 2 }, harmful: "Light-footed" });
    await press(player1, message, "+1 Fortune");
    await press(gm, message, "Grant Drama");
    await award(gm, 5);
    expect(dramaOf(gm)).toBe(28);
    await press(gm, message, "Undo");
    await done(gm, gm.game.fortune.undo(gm.game.messages.get(message.id)));
    expect([dramaOf(player1), usesShown(player1, await sheetOf(player1), "Cat's Landing")]).toEqual([29, 1]);
    expect(cardText(player1, message)).toContain("Undone");
    expect(["Undo", "+1 Fortune", "Grant Drama"].filter((name) => offers(gm, message, name))).toEqual([]);
  });

  test("undoing a hit that overflowed clears only its own box, and refunds its Drama", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const sheet = await sheetOf(player1);
    for (const box of [1, 2, 3]) await player1.user.click(sheet, `Mark Trivial box ${box}`);
    const first = await hit(gm, 2, { name: "First" });
    expect(player1.user.find(player1.user.card(first), "1 Drama overflows to Minor").disabled).toBe(true);
    await done(player1, player1.game.fortune.answerHit(player1.game.messages.get(first.id), 1));
    await press(player1, await hit(gm, 2, { name: "Second" }), "Take it");
    await press(gm, first, "Undo");
    expect([woundsOf(player1), dramaOf(player1)]).toEqual([[1, 1, 1, 2], 24]);
    expect(player1.user.has(sheet, "Minor wound: Second")).toBe(true);
  });

  test("a hit undone before it is answered can no longer be taken", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const message = await hit(gm, 3);
    await press(gm, message, "Undo");
    expect(offers(player1, message, "Take it")).toBe(false);
  });

  test("an award undone after it was spent leaves 0 and a debt, which the next award pays", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await setDrama(gm, 0);
    const message = await award(gm, 2);
    await press(player1, await hit(gm, 2), "2 Drama");
    await press(gm, message, "Undo");
    expect(dramaOf(player1)).toBe(0);
    expect(player1.user.text(await sheetOf(player1))).toContain("2 owed");
    await award(gm, 3);
    expect(dramaOf(player1)).toBe(1);
  });

  test("an invocation and lost Stuff are undone too", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const [sheet, gmSheet] = [await sheetOf(player1), await sheetOf(gm)];
    await player1.user.click(sheet, "Invoke The Lamplighters", { shiftKey: true });
    await press(player1, lastMessage(player1), "Undo");
    expect(usesShown(player1, sheet, "The Lamplighters")).toBe(1);
    await gm.user.click(gmSheet, "More about Father's Picks");
    await gm.user.click(gmSheet, "Lost for good");
    await press(gm, lastMessage(gm), "Undo");
    expect(player1.actor(MARA).system.tally.development).toBe(0);
    expect(player1.user.find(sheet, "Roll with Father's Picks").disabled).toBe(false);
  });

  test("a player cannot undo the GM's card or another player's", async () => {
    const { gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    const [blow, roll] = [await hit(gm, 3), await rollFor(player1, { feats: { "Read the Room": 1 } })];
    for (const [client, { id }] of [
      [player1, blow],
      [player2, roll],
    ]) {
      expect(offers(client, { id }, "Undo")).toBe(false);
      await expect(client.game.fortune.undo(client.game.messages.get(id))).rejects.toThrow("Only the GM");
    }
  });

  test("a player cannot wipe out the GM's confirmed Complete hit from the history", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const message = await hit(gm, 5);
    await press(player1, message, "Take it");
    await press(gm, message, "Confirm Complete");
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "History");
    if (player1.user.has(sheet, "Undo: Hit")) await player1.user.click(sheet, "Undo: Hit");
    expect(woundsOf(gm)).toEqual([5]);
  });

  test("one improvement is undone from the history, and another can be bought", async () => {
    const { player1 } = await openParty(core, "player1");
    const message = await rollFor(player1, {}, [1, 4, 3]);
    await press(player1, message, "+1 Fortune");
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "History");
    await player1.user.click(sheet, "Undo: Improved Fortune");
    expect([dramaOf(player1), cardText(player1)]).toEqual([24, expect.stringContaining("Bad Fortune −1")]);
    await press(player1, message, "+1 Fortune");
    expect([dramaOf(player1), cardText(player1)]).toEqual([23, expect.stringContaining("No Fortune")]);
  });

  test("the GM corrects a rank and Fortune, and the card says so", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const message = await rollFor(player1, {}, [4, 4]);
    expect(offers(player1, message, "Raise the rank")).toBe(false);
    for (const name of ["Raise the rank", "Raise the rank", "Lower Fortune"]) await press(gm, message, name);
    expect(cardText(player1)).toMatch(/Very good Total 8.*Bad Fortune −1/);
    expect(cardText(player1)).toMatch(/Rank corrected by the GM \(\+2\).*Fortune corrected by the GM \(−1\)/);
  });
});
