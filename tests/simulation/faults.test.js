// The kinds of fault that a hostile table brings out, each at its smallest.
import { expect, test } from "vitest";
import { openFight, readyAll } from "../flows/combat/fight.js";
import { cardText, done, dramaOf, hit, itemOf, lastMessage, listen, MARA, press, rollFor } from "../flows/moves.js";
import { setDrama, sheetOf, woundsOf } from "../flows/moves.js";
import { onBothCores, openParty } from "../flows/party.js";
import { after, all, copyOf, fail, lag, ROOM, spent } from "./timing.js";

onBothCores("failed writes", (core) => {
  test("a payment is taken back even if the first try at that fails too", async () => {
    const { table, player1 } = await openParty(core, "player1");
    let writes = 0;
    fail(table, 1, ({ type }) => type === "ChatMessage");
    fail(table, 1, ({ type }) => type === "Actor" && ++writes > 1);
    await all(table, player1.game.fortune.roll(player1.actor(MARA), ROOM));
    expect([spent(player1), player1.game.messages.size]).toEqual([0, 0]);
  });

  test("a payment that cannot be taken back is announced, and undone from the history", async () => {
    const { table, player1 } = await openParty(core, "player1");
    let writes = 0;
    fail(table, 1, ({ type }) => type === "ChatMessage");
    fail(table, 3, ({ type }) => type === "Actor" && ++writes > 3);
    await all(table, player1.game.fortune.roll(player1.actor(MARA), ROOM));
    expect([spent(player1), player1.user.notices().at(-1)]).toEqual([1, expect.stringContaining("half done")]);
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "History");
    await player1.user.click(sheet.querySelector('[data-action="undoEntry"]'));
    expect(spent(player1)).toBe(0);
  });

  test("a roll whose payment failed and whose player then dropped off counts as undone", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    lag(table, { player1: 300 });
    fail(table, 1, ({ type }) => type === "Actor");
    void player1.game.fortune.roll(player1.actor(MARA), ROOM);
    await all(
      table,
      after(gm, 400, () => player1.leave()),
    );
    expect([spent(gm), cardText(gm)]).toEqual([0, expect.stringContaining("Undone")]);
  });
});

onBothCores("writes that cross", (core) => {
  test("of rival answers, the first that can still be paid for counts", async () => {
    const { table, gm, assistant, player1 } = await openParty(core, "gm", "assistant", "player1");
    await setDrama(gm, 1);
    const [blow, roll] = [await hit(gm, 3), await rollFor(player1)];
    lag(table, { player1: 100, assistant: 150, gm: 200 });
    const answer = (client, drama) => client.game.fortune.answerHit(copyOf(client, blow), drama);
    const improved = player1.game.fortune.improveFortune(roll);
    await all(table, improved, answer(assistant, 1), answer(gm, 0));
    expect([gm.actor(MARA).system.tally.drama, woundsOf(gm)]).toEqual([0, [3]]);
  });

  test("modules hear the change that was stored, not the one first meant", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const heard = listen("adjustDrama", player1);
    lag(table, { player1: 300 });
    const typed = player1.actor(MARA).modifyTokenAttribute("drama", 30);
    await all(table, typed, gm.game.fortune.awardDrama(gm.actor(MARA), 2));
    expect([dramaOf(gm), heard.map(([, change]) => change)]).toEqual([30, [4]]);
  });

  test("Fortune bought on a card that is being taken back costs nothing", async () => {
    const { table, gm, assistant, player1 } = await openParty(core, "gm", "assistant", "player1");
    lag(table, { player1: 400 });
    const rolls = [player1, assistant].map((client) => client.game.fortune.roll(client.actor(MARA), ROOM));
    await all(
      table,
      ...rolls,
      after(gm, 600, () => gm.game.fortune.improveFortune(lastMessage(gm))),
    );
    expect([gm.game.messages.size, spent(gm), dramaOf(gm)]).toEqual([1, 1, 24]);
  });

  test("an answer that loses the last point just ahead of a start of play costs nothing, and its hit still waits", async () => {
    const { table, gm, assistant, player1 } = await openParty(core, "gm", "assistant", "player1");
    await setDrama(gm, 1);
    const [blow, roll] = [await hit(gm, 3), await rollFor(assistant)];
    lag(table, { player1: 100, gm: 200 });
    const spends = [
      player1.game.fortune.answerHit(copyOf(player1, blow), 1),
      assistant.game.fortune.improveFortune(roll),
    ];
    await all(table, ...spends, gm.game.fortune.startSession({ hours: 1 }));
    expect([dramaOf(gm), woundsOf(gm), blow.system.pending]).toEqual([8, [], true]);
  });
});

onBothCores("a fight", (core) => {
  const sidesUndone = ({ system: card }) =>
    card.fought.flatMap(({ key, sides }) => sides.map(({ actor }) => card.isUndone(actor.uuid, key)));

  test("an undo reaches every fighter though one token's write fails", async () => {
    const party = await openFight(core);
    const { table, gm } = party;
    await readyAll(party);
    const card = await done(gm, gm.game.fortune.resolveRound());
    fail(table, 1, ({ type, path }) => type === "Actor" && path.length > 0);
    await all(table, gm.game.fortune.undo(card));
    expect(new Set(sidesUndone(card))).toEqual(new Set([true]));
  });

  test("a combat that has been deleted cannot be resolved", async () => {
    const party = await openFight(core);
    const { gm } = party;
    await readyAll(party);
    const { combat } = gm.game;
    await done(gm, combat.delete());
    await expect(gm.game.fortune.resolveRound(combat)).rejects.toThrow(/combat/i);
    expect(gm.cards()).toEqual([]);
  });

  test("a card deleted before it was finished leaves nothing behind for the next", async () => {
    const party = await openFight(core);
    const { table, gm } = party;
    await readyAll(party);
    fail(table, 1, ({ type }) => type === "Combat");
    await all(table, gm.game.fortune.resolveRound());
    const [first] = gm.cards();
    await done(gm, first.delete());
    const second = await done(gm, gm.game.fortune.resolveRound());
    const paid = Object.keys(gm.actor(MARA).system.ledger).filter((key) => key.startsWith(first.id));
    expect(second.id).not.toBe(first.id);
    expect(new Set(paid.map((key) => first.system.isUndone(gm.actor(MARA).uuid, key.slice(17))))).toEqual(
      new Set([true]),
    );
    expect(new Set(sidesUndone(second))).toEqual(new Set([false]));
  });
});

onBothCores("rolls", (core) => {
  test("a harmful Trait on an Only me roll still reaches the GM, without the result", async () => {
    const { gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    const roll = await rollFor(player1, { harmful: "Light-footed", visibility: "self" });
    expect(player2.user.card(lastMessage(player2))).toBeNull();
    expect(cardText(gm, roll)).not.toMatch(/Total|Light-footed/);
    await press(gm, lastMessage(gm), "Grant Drama");
    expect([dramaOf(player1), roll.system.pending]).toEqual([25, false]);
  });

  test("development goes by the rank as the GM corrected it", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const roll = await rollFor(player1, { skill: "Appraisal" }, [3, 3, 3]);
    gm.user.card(roll).querySelector("details").setAttribute("open", "");
    await gm.user.click(gm.user.card(roll).querySelectorAll('[data-action="correctRank"]')[1]);
    expect(gm.actor(MARA).system.tally.evidence.get(itemOf(gm, "Appraisal").id).rank).toBe(6);
  });
});

onBothCores("a start of play", (core) => {
  test("closes an undo that was still waiting for its turn", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const { id } = await rollFor(player1, ROOM);
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "History");
    lag(table, { player1: 500 });
    const busy = player1.game.fortune.roll(player1.actor(MARA), { skill: "Knife", dialog: false });
    const undoing = after(player1, 100, () => player1.user.click(sheet, "Undo: Roll"));
    await all(table, busy, undoing, gm.game.fortune.startSession({ hours: 3 }));
    expect([spent(gm), gm.game.messages.get(id).system.undone]).toEqual([1, false]);
    expect(player1.user.notices().at(-1)).toContain("closed");
  });
});

onBothCores("two answers to one hit", (core) => {
  test("a third person's spend is checked against the answer that stands, not the one that lies over it", async () => {
    const { table, gm, assistant, player1 } = await openParty(core, "gm", "assistant", "player1");
    const card = await hit(gm, 3);
    lag(table, { player1: 100, gm: 200, assistant: 300 });
    await all(
      table,
      player1.game.fortune.answerHit(copyOf(player1, card), 2),
      gm.game.fortune.answerHit(card, 0),
      assistant.actor(MARA).modifyTokenAttribute("drama", 0),
    );
    expect([gm.actor(MARA).system.tally.drama, woundsOf(gm)]).toEqual([0, [1]]);
  });
});

onBothCores("two GMs in one instant", (core) => {
  test("tell modules once of a round, of each of its hits, and of its undo", async () => {
    const party = await openFight(core, "assistant");
    const { table, gm, assistant } = party;
    await readyAll(party);
    const [rounds, hits, undoes] = ["resolveRound", "takeHit", "undo"].map((name) => listen(name, gm, assistant));
    const both = (act) => all(table, ...[gm, assistant].map(act));
    for (const client of [gm, assistant]) client.dice(...Array.from({ length: 30 }, () => 2));
    table.delay = 300;
    await both(({ game }) => game.fortune.resolveRound(game.combats.contents[0]));
    const [card] = gm.cards();
    const taken = card.system.hits.filter((blow) => !card.system.awaits(blow));
    await both((client) => client.game.fortune.undo(copyOf(client, card)));
    expect(taken.length).toBeGreaterThan(0);
    expect([rounds.length, hits.length, undoes.length]).toEqual([1, taken.length, 1]);
  });

  test("tell modules of each actor's undo once, though one GM finishes what the other began", async () => {
    const { table, gm, assistant, player1 } = await openParty(core, "gm", "assistant", "player1");
    const [card, heard] = [await done(gm, gm.game.fortune.downtime()), listen("undo", gm, assistant)];
    lag(table, { gm: 300 });
    const late = after(assistant, 400, () => assistant.game.fortune.undo(copyOf(assistant, card)));
    await all(table, gm.game.fortune.undo(card), player1.actor(MARA).modifyTokenAttribute("drama", 3), late);
    const named = heard.flatMap(([actors]) => actors.map(({ uuid }) => uuid));
    expect(named.toSorted()).toEqual(card.system.actors.toSorted());
  });

  test("top Drama up once, even with two Downtimes", async () => {
    const { table, gm, assistant } = await openParty(core, "gm", "assistant");
    await setDrama(gm, 20);
    lag(table, { gm: 300 });
    const second = after(assistant, 400, () => assistant.game.fortune.downtime());
    await all(table, gm.game.fortune.downtime(), second);
    expect([gm.game.messages.filter(({ type }) => type === "downtime").length, dramaOf(gm)]).toEqual([2, 24]);
  });
});
