// Writes that are refused, that cross, or whose sender never hears back.
import { expect, test } from "vitest";
import { openFight, readyAll } from "../combat/fight.js";
import { cardText, done, dramaOf, hit, itemOf, MARA, rollFor, setDrama, sheetOf, woundsOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";
import { after, all, copyOf, fail, lag, ROOM, spent } from "./timing.js";

onBothCores("a failed write", (core) => {
  test("of a card, and then of the undo of its payment, is announced, and History undoes the payment", async () => {
    const { table, player1 } = await openParty(core, "player1");
    let writes = 0;
    fail(table, 1, ({ type }) => type === "ChatMessage");
    fail(table, 1, ({ type }) => type === "Actor" && ++writes > 1);
    await all(table, player1.game.fortune.roll(player1.actor(MARA), ROOM));
    expect([spent(player1), player1.user.notices().at(-1)]).toEqual([
      1,
      expect.stringContaining("Only part of that was saved"),
    ]);
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "History");
    await player1.user.click(sheet, "Undo: Roll");
    expect(spent(player1)).toBe(0);
  });

  test("to the browser's storage stops nothing", async () => {
    const { player1 } = await openParty(core, "player1");
    Object.defineProperty(player1.window, "localStorage", {
      value: { getItem: () => null, setItem: () => expect.unreachable("The storage is full") },
    });
    await rollFor(player1, ROOM);
    expect([spent(player1), player1.user.notices()]).toEqual([1, []]);
  });

  test("of one token's undo is finished by pressing Undo again", async () => {
    const party = await openFight(core);
    const { table, gm } = party;
    await readyAll(party);
    const card = await done(gm, gm.game.fortune.resolveRound());
    fail(table, 1, ({ type, path }) => type === "Actor" && path.length > 0);
    await all(table, gm.game.fortune.undo(card));
    await all(table, gm.game.fortune.undo(card));
    const sides = card.system.fought.flatMap(({ key, sides }) =>
      sides.map(({ actor }) => card.system.isUndone(actor.uuid, key)),
    );
    expect(new Set(sides)).toEqual(new Set([true]));
  });
});

onBothCores("writes that cross", (core) => {
  test("two answers to one hit are one answer, paid for as it stands", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const card = await hit(gm, 3);
    lag(table, { player1: 100, gm: 200 });
    await all(table, player1.game.fortune.answerHit(copyOf(player1, card), 2), gm.game.fortune.answerHit(card, 1));
    expect([dramaOf(player1), woundsOf(player1)]).toEqual([23, [2]]);
  });

  test("two Downtimes, one after the other, top Drama up once", async () => {
    const { table, gm, assistant } = await openParty(core, "gm", "assistant");
    await setDrama(gm, 20);
    lag(table, { gm: 300 });
    await all(
      table,
      gm.game.fortune.downtime(),
      after(assistant, 400, () => assistant.game.fortune.downtime()),
    );
    expect(dramaOf(gm)).toBe(24);
  });

  test("an opening balance that arrives late does not replace a newer one", async () => {
    const { table, gm, assistant } = await openParty(core, "gm", "assistant");
    const give = (client) => client.actor("Captain Harrow").modifyTokenAttribute("drama", 1, true);
    for (let count = 0; count < 65; count++) await give(gm);
    await table.settle();
    lag(table, { assistant: 900 });
    await all(table, give(assistant), give(gm), give(gm), give(gm));
    expect([gm, assistant].map((client) => dramaOf(client, "Captain Harrow"))).toEqual([69, 69]);
    expect(Object.keys(gm.actor("Captain Harrow").system.ledger).length).toBeLessThan(65);
  });
});

onBothCores("a private roll", (core) => {
  test("with a harmful Trait offers the GM its Drama, without the result", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const roll = await rollFor(player1, { harmful: "Light-footed", visibility: "self" });
    expect(cardText(gm, roll)).not.toMatch(/Total|Light-footed/);
    await gm.user.click(await sheetOf(gm), /^Grant/);
    expect(dramaOf(player1)).toBe(25);
  });
});

onBothCores("a corrected roll", (core) => {
  test("counts for development by the rank that the GM gave it", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const roll = await rollFor(player1, { skill: "Appraisal" }, [3, 3, 3]);
    gm.user.card(roll).querySelector("details").setAttribute("open", "");
    await gm.user.click(gm.user.card(roll).querySelectorAll('[data-action="correctRank"]')[1]);
    expect(gm.actor(MARA).system.tally.evidence.get(itemOf(gm, "Appraisal").id).rank).toBe(6);
  });
});
