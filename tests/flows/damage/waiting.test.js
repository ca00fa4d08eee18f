// A hit waits in the ledger, whatever happens to its card.
import { expect, test } from "vitest";
import { openFight } from "../combat/fight.js";
import { cardText, done, dramaOf, hit, MARA, offers, press, sheetOf, woundsOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

async function tableOf(gm) {
  await done(gm, gm.game.fortune.openTable());
  return gm.user.window(/table/i);
}

onBothCores("a waiting hit", (core) => {
  test("outlives its card on the sheet, the board and the GM's table, and one on Stuff says so", async () => {
    const { gm, player1 } = await openFight(core, "player1");
    for (const card of [await hit(gm, 4), await hit(gm, 2, { stuff: "Pip the Ferret" })]) await done(gm, card.delete());
    const sheet = await sheetOf(player1);
    const table = await tableOf(gm);
    for (const text of [player1.user.text(sheet), gm.user.text(table)])
      expect(text).toMatch(/Critical hit.*Pip the Ferret.{0,30}Minor hit/);
    expect(player1.board()).toContain("Critical hit on Mara Quill");
    expect(player1.board()).not.toContain("Minor hit on Mara");
    await player1.user.click("#combat", /^2 Drama/);
    expect([woundsOf(gm), gm.user.text(table).includes("Critical hit")]).toEqual([[2], false]);
  });

  test("is asked again when a wrong answer is undone, and its card says when the wound has healed", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const card = await hit(gm, 3);
    await press(player1, card, "3 Drama");
    await player1.user.click(player1.user.card(card).querySelector("[data-action=undoAnswer]"));
    await press(player1, card, "Take it");
    expect([woundsOf(gm), dramaOf(gm)]).toEqual([[3], 24]);
    const sheet = await sheetOf(player1);
    for (const name of ["Major wound", "Heal"]) await player1.user.click(sheet, name);
    expect(cardText(gm, card)).toMatch(/takes a Major wound\. Healed/);
  });

  test("can be put on Stuff that has a track, by the GM alone", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const card = await hit(gm, 3);
    expect([offers(player1, card, /^Put it on/), offers(gm, card, "Put it on Father's Picks")]).toEqual([false, false]);
    await press(gm, card, "Put it on Pip the Ferret");
    expect([woundsOf(gm), cardText(player1, card)]).toEqual([
      [],
      expect.stringContaining("Pip the Ferret takes a Major"),
    ]);
  });

  test("that is Complete cannot be healed by its player, nor undone once the GM has confirmed it", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const card = await done(player1, player1.game.fortune.applyDamage(player1.actor(MARA), 5));
    await press(player1, card, "Take it");
    const sheet = await sheetOf(player1);
    expect([player1.user.has(sheet, "Heal"), gm.user.has(await sheetOf(gm), "Heal")]).toEqual([false, true]);
    await press(gm, card, "Confirm Complete");
    await player1.user.click(sheet, "History");
    expect([offers(player1, card, /Undo|again/i), player1.user.has(sheet, /^Undo: (Hit|Conf)/)]).toEqual([
      false,
      false,
    ]);
    await expect(player1.game.fortune.undo(card)).rejects.toThrow("GM");
    expect([...gm.actor(MARA).statuses]).toEqual(["dead"]);
  });

  test("that was answered is not reopened by a backup from before it", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const backup = gm.actor(MARA).toObject();
    const card = await hit(gm, 2);
    await press(player1, card, "Take it");
    await done(gm, gm.actor(MARA).update(backup, { diff: false, recursive: false }));
    expect([woundsOf(gm), offers(player1, card, "Take it"), gm.user.has(await tableOf(gm), /^Take it/)]).toEqual([
      [],
      false,
      false,
    ]);
  });
});
