import { expect, test } from "vitest";
import { cardText, done, dramaOf, editing, hit, itemOf, lastMessage, MARA, offers, press, rowOf } from "../moves.js";
import { setDrama, sheetOf, woundsOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

async function take(gm, ...levels) {
  for (const level of levels) await press(gm, await hit(gm, level), "Take it");
  return lastMessage(gm);
}
const choicesOn = ({ user }, message) => user.names(user.card(message).querySelector("[role=group]"));

onBothCores("damage", (core) => {
  test("a hit shows where each choice lands, and its owner answers in one click and one write", async () => {
    const { table, gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    await gm.user.click(await sheetOf(gm), "Deal a Major hit");
    const message = lastMessage(gm);
    for (const client of [gm, player1]) {
      expect(choicesOn(client, message)).toEqual(["Take it Major", "1 Drama Minor", "2 Drama Trivial", "3 Drama None"]);
    }
    expect([offers(player2, message, "Take it"), woundsOf(gm)]).toEqual([false, []]);
    gm.leave();
    table.stats.reset();
    await press(player1, message, "1 Drama");
    expect([woundsOf(player2), dramaOf(player2), table.stats.writes]).toEqual([[2], 23, 1]);
    expect(cardText(player2)).toContain("Mara Quill takes a Minor wound. −1 Drama");
  });

  test("a hit bought off leaves no wound, and what cannot be paid for cannot be chosen", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await setDrama(player1, 3);
    const [first, second] = [await hit(gm, 2), await hit(gm, 2)];
    await press(player1, first, "2 Drama");
    expect([woundsOf(gm), dramaOf(gm)]).toEqual([[], 1]);
    await expect(press(player1, second, "2 Drama")).rejects.toThrow("disabled");
  });

  test("a fourth Trivial marks Minor, and with Minor full it is excess until the GM escalates it", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const waiting = await hit(gm, 1);
    await take(gm, 1, 1, 1);
    expect(choicesOn(player1, waiting)[0]).toBe("Take it overflows to Minor");
    await press(player1, waiting, "Take it");
    const excess = await take(gm, 2, 1);
    expect(woundsOf(player1)).toEqual([1, 1, 1, 2, 2, 1]);
    expect(player1.user.text(await sheetOf(player1))).toContain("Trivial wound Excess");
    expect(offers(player1, excess, "Escalate")).toBe(false);
    await press(gm, excess, "Escalate to Major");
    expect(woundsOf(player1)).toEqual([1, 1, 1, 2, 2, 3]);
  });

  test("with the cascade setting it climbs to the first free row", async () => {
    const { gm } = await openParty(core, "gm");
    await gm.game.settings.set("small-fortune", "cascade", true);
    await take(gm, 2, 2, 3, 2);
    expect(woundsOf(gm)).toEqual([2, 2, 3, 4]);
  });

  test("Critical incapacitates, and a second one is Complete only when the GM confirms it", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const statuses = () => [...player1.actor(MARA).statuses];
    const message = await take(gm, 4, 4);
    expect(statuses()).toEqual(["criticalWound", "incapacitated"]);
    expect(cardText(player1)).toContain("Waits for the GM to confirm");
    expect(offers(player1, message, "Confirm Complete")).toBe(false);
    await press(gm, message, "Confirm Complete");
    expect(statuses()).toEqual(["dead"]);
    expect(player1.user.has(await sheetOf(player1), "Heal")).toBe(false);
  });

  test("Cinematic Trivial is a counter, and going back to Standard drops no wound", async () => {
    const { gm } = await openParty(core, "gm");
    await done(gm, gm.game.settings.set("small-fortune", "track", "cinematic"));
    const sheet = await sheetOf(gm);
    for (const box of [1, 2, 3, 4, 5]) await gm.user.click(sheet, `Mark Trivial box ${box}`);
    expect(gm.user.text(gm.user.find(sheet, "5 × Trivial wound"))).toBe("5");
    await editing(gm);
    await gm.user.choose(sheet, "Damage Track", "Standard");
    expect(woundsOf(gm)).toEqual([1, 1, 1, 1, 1]);
    expect(gm.user.text(sheet).match(/Trivial wound Excess/g)).toHaveLength(2);
  });

  test("an old wound is named, eased with Drama to a free box, and healed", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await take(gm, 2, 2, 3);
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "Major wound");
    await player1.user.fill(sheet, "Name of the wound", "Cracked ribs");
    expect(gm.user.has(await sheetOf(gm), "Major wound: Cracked ribs")).toBe(true);
    expect(player1.user.has(sheet, "1 Drama: Minor")).toBe(false);
    await player1.user.click(sheet, "2 Drama: Trivial");
    expect([woundsOf(gm), dramaOf(gm)]).toEqual([[2, 2, 1], 22]);
    await player1.user.click(sheet, "Heal");
    expect([woundsOf(gm), dramaOf(gm)]).toEqual([[2, 2], 22]);
  });

  test.each(["Dockside Thug", "The Vault Door"])("%s has no choice to make, and is hurt at once", async (name) => {
    const { gm } = await openParty(core, "gm");
    await gm.user.click(await sheetOf(gm, name), "Deal a Minor hit");
    expect(woundsOf(gm, name)).toEqual([2]);
  });

  test("Stuff with a track takes its own wounds, and Stuff without one is refused", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await press(player1, await hit(gm, 4, { stuff: "Pip the Ferret" }), "Take it");
    expect([woundsOf(gm), gm.actor(MARA).statuses.size]).toEqual([[], 0]);
    expect(cardText(player1)).toContain("Pip the Ferret takes a Critical wound");
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "More about Pip the Ferret");
    expect(player1.user.has(rowOf(player1, sheet, "Pip the Ferret"), "Critical wound")).toBe(true);
    await player1.user.click(sheet, "History");
    expect(player1.user.text(sheet.querySelector(".sf-history"))).toMatch(
      /Critical wound on Pip the Ferret.*Critical hit on Pip the Ferret/,
    );
    await expect(hit(gm, 1, { stuff: "Father's Picks" })).rejects.toThrow("no Damage Track");
  });

  test("a hit on Stuff that has since been deleted does not wait for ever", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const message = await hit(gm, 2, { stuff: "Pip the Ferret" });
    await done(gm, itemOf(gm, "Pip the Ferret").delete());
    await player1.reload();
    expect(cardText(player1, message)).toContain("Pip the Ferret");
    expect(cardText(player1, message)).not.toContain("Waiting for");
  });

  test("a hit's card stops showing a wound that has healed as still there", async () => {
    const { gm } = await openParty(core, "gm");
    const message = await take(gm, 1, 1, 1, 2, 2, 1);
    await gm.user.click(await sheetOf(gm), "Heal");
    expect([woundsOf(gm), offers(gm, message, "Escalate")]).toEqual([[1, 1, 1, 2, 2], false]);
    expect(cardText(gm, message)).not.toContain("Excess");
  });
});
