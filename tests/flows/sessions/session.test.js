import { expect, test } from "vitest";
import { cardsOf, clearChat, downtime, item, mara, openLife, openTool, roll, tallyOf, undoButton } from "../life.js";
import { onBothCores, seat } from "../party.js";

const dramas = (gm) =>
  gm.game.actors.filter(({ type }) => type === "character").map(({ system }) => system.drama.value);
const levels = (client) => mara(client).system.wounds.map(({ level }) => level);

async function wound(gm, level, name = "") {
  await gm.game.fortune.answerHit(await gm.game.fortune.applyDamage(mara(gm), level, { name }));
}

async function growParty(gm, size) {
  const { _id, ...data } = mara(gm).toObject();
  await gm.Actor.createDocuments(Array.from({ length: size - 5 }, (_, index) => ({ ...data, name: `Extra ${index}` })));
  await gm.settle();
}

onBothCores("start of play", (core) => {
  test("takes 2 clicks, remembers the hours, and leaves out who is absent", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    let dialog = await openTool(gm, "Start play", "Start of play");
    await gm.user.type(dialog, "Hours of play", "2,6");
    expect(gm.user.text(dialog)).toContain("20 Drama each");
    await gm.user.check(dialog, "Big Jory", false);
    await gm.user.click(dialog, "Start play");
    expect(dramas(player1)).toEqual([20, 20, 20, 24, 20]);
    expect(player1.user.text(player1.user.lastCard())).toContain("2.6 hours 20 Drama each");

    await clearChat(gm);
    gm.user.clicks = 0;
    dialog = await openTool(gm, "Start play", "Start of play");
    await gm.user.click(dialog, "Start play");
    expect([gm.user.clicks, dramas(gm)]).toEqual([2, [20, 20, 20, 20, 20]]);
  });

  test("refuses bad hours, and a player", async () => {
    const { gm, player1, table } = await openLife(core, "player1");
    for (const hours of ["", -1, 0, "three", 9999, NaN]) {
      await expect(gm.game.fortune.startSession({ hours })).rejects.toThrow("The hours must be");
    }
    await expect(player1.game.fortune.startSession({ hours: 3 })).rejects.toThrow("Only a GM");
    await expect(player1.game.fortune.downtime()).rejects.toThrow("Only a GM");
    expect(table.stats.writes).toBe(0);
  });

  test("closes the cards so far, keeps all that is still true, and can be undone", async () => {
    const { gm, player1, table } = await openLife(core, "player1");
    const rolled = await roll(player1, { skill: "Appraisal", feats: { "Cat's Landing": 2 } }, 4, 3, 3);
    await wound(gm, 3, "Cracked rib");
    await wound(gm, 1);
    await gm.game.fortune.awardDrama(mara(gm), 5);
    const pending = await gm.game.fortune.applyDamage(mara(gm), 2);
    await table.settle();
    const before = tallyOf(gm);
    const card = await gm.game.fortune.startSession({ hours: 1 });
    await table.settle();
    expect(tallyOf(gm)).toEqual({ ...before, drama: 8, allowance: 8, evidence: new Map() });
    expect(player1.user.text(player1.user.card(rolled))).toContain("Closed");

    await gm.user.click(gm.user.card(card), "Undo");
    expect(tallyOf(gm)).toEqual(before);
    await player1.user.click(player1.user.card(pending), /Take it/);
    expect(levels(gm)).toEqual([3, 1, 2]);
  });

  test("compacts what the one before it closed, which changes no balance and no card", async () => {
    const { gm, player1, table } = await openLife(core, "player1");
    const rolled = await roll(player1, { skill: "Appraisal", feats: { "Cat's Landing": 2 } }, 4, 3, 3);
    await player1.game.fortune.improveFortune(rolled);
    await wound(gm, 3, "Cracked rib");
    await gm.game.fortune.startSession({ hours: 1 });
    for (let count = 0; count < 10; count++) await mara(gm).modifyTokenAttribute("drama", 1, true);
    await table.settle();
    const [before, shown] = [tallyOf(gm), player1.user.text(player1.user.card(rolled))];
    await gm.game.fortune.undo(await gm.game.fortune.startSession({ hours: 1 }));
    await table.settle();
    const reasons = Object.values(mara(player1)._source.system.ledger).map(({ reason }) => reason);
    expect(new Set(reasons)).toEqual(new Set(["opening", "session", "adjusted", "undo"]));
    expect([tallyOf(player1), player1.user.text(player1.user.card(rolled))]).toEqual([before, shown]);
  });

  test("a second start warns, in the window and from a macro, and both can be undone exactly", async () => {
    const { gm, player1, table } = await openLife(core, "player1");
    await roll(player1, { skill: "Appraisal" }, 4, 3, 3);
    await downtime(gm);
    await gm.game.fortune.awardDrama(mara(gm), 5);
    const before = tallyOf(gm);
    const first = await gm.game.fortune.startSession({ hours: 1 });
    expect(gm.user.notices()).toEqual([]);
    const dialog = await openTool(gm, "Start play", "Start of play");
    expect(gm.user.text(dialog.querySelector(".warning"))).toContain("Play has already begun");
    const second = await gm.game.fortune.startSession({ hours: 2 });
    await table.settle();
    expect(gm.user.notices()).toEqual([expect.stringContaining("Play has already begun")]);
    for (const card of [second, first]) await gm.user.click(gm.user.card(card), "Undo");
    expect([tallyOf(gm), dialog.querySelector(".warning")]).toEqual([before, null]);
  });

  test("a character given out afterwards is offered the allowance, with a notice", async () => {
    const { gm, player1, table } = await openLife(core, "player1");
    const ada = await gm.Actor.create({ type: "character", name: "Ada" });
    await gm.user.click(await openTool(gm, "Start play", "Start of play"), "Start play");
    await ada.update({ ownership: { [player1.game.user.id]: 3 } });
    await table.settle();
    for (const { user } of [gm, player1]) expect(user.notices().at(-1)).toContain("allowance of 24 Drama");
    expect(gm.user.has(gm.user.window("GM's table"), "Join with 24 Drama")).toBe(true);
    const sheet = await player1.user.openSheet(player1.actor("Ada"));
    await player1.user.click(sheet, "Join with 24 Drama");
    expect([ada.system.drama.value, player1.user.has(sheet, /^Join/)]).toEqual([24, false]);
  });

  test("a character's unlinked token takes part in it and in Downtime, once", async () => {
    const { gm } = await openLife(core);
    const tokens = ["Spent", "Fresh"].map((name) => ({ name, actorId: mara(gm).id, actorLink: false }));
    const scene = await gm.Scene.create({ name: "Docks", tokens });
    const state = () => scene.tokens.map(({ actor: { system } }) => [system.drama.value, system.tally.development]);
    const spend = () => gm.game.fortune.awardDrama(scene.tokens.getName("Spent").actor, -3);
    await spend();
    await gm.user.click(await openTool(gm, "Start play", "Start of play"), "Start play");
    expect(state().flat()).toEqual([24, 0, 24, 0]);
    await spend();
    await gm.user.click(await openTool(gm, "Downtime", "Downtime"), "Take Downtime");
    await downtime(gm, 2);
    expect(state().flat()).toEqual([24, 3, 24, 3]);
  });

  test("the party's cards keep what happened when an actor changes its type", async () => {
    const { gm } = await openLife(core);
    const cards = [await gm.game.fortune.startSession({ hours: 1 }), await downtime(gm, 2)];
    const shown = () =>
      cards.map((card) => gm.user.text(gm.user.card(card).querySelector(".sf-card-body > :nth-last-child(2)")));
    const before = shown();
    await mara(gm).update({ type: "d20", system: {} }, { recursive: false });
    await gm.settle();
    expect(shown()).toEqual(before);
    expect(before[1]).toContain("Mara Quill +2 Development Points");
  });

  test("follows the house rules, and a later one rewrites neither its card nor the hours", async () => {
    const { gm } = await openLife(core);
    await gm.game.fortune.setHouseRules({ dramaPerHour: 5 });
    const dialog = await openTool(gm, "Start play", "Start of play");
    await gm.user.type(dialog, "Hours of play", "2");
    expect(gm.user.text(dialog)).toContain("10 Drama each");
    await gm.user.click(dialog, "Start play");
    await gm.game.fortune.setHouseRules({ dramaPerHour: 7 });
    expect(gm.user.text(await openTool(gm, "Start play", "Start of play"))).toContain("14 Drama each");
    expect(gm.user.text(gm.user.lastCard())).toContain("2 hours 10 Drama each");
  });

  test("Drama that was owed is wiped out", async () => {
    const { gm } = await openLife(core);
    const award = await gm.game.fortune.awardDrama(mara(gm), 5);
    await gm.game.fortune.awardDrama(mara(gm), -29);
    await gm.game.fortune.undo(award);
    expect(tallyOf(gm).drama).toBe(-5);
    await gm.game.fortune.startSession({ hours: 3 });
    expect(tallyOf(gm).drama).toBe(24);
  });

  test.each([0, 700, 1200, 2200, 2700, 3200])("a hit, and an undo, made %i ms into it count rightly", async (ms) => {
    const { gm, player1, table } = await openLife(core, "player1");
    const hit = await gm.game.fortune.applyDamage(mara(gm), 2);
    const spent = await roll(player1, { feats: { "Cat's Landing": 1 } }, 3, 3);
    const sheet = await player1.user.openSheet(mara(player1));
    const button = await undoButton(player1, sheet, "Cat's Landing");
    table.delay = 500;
    const started = gm.game.fortune.startSession({ hours: 3 });
    player1.window.setTimeout(() => button.click(), ms);
    player1.window.setTimeout(() => void player1.game.fortune.answerHit(player1.game.messages.get(hit.id)), ms + 50);
    await table.wait(10_000);
    await started;
    await table.settle();
    expect([levels(gm), tallyOf(gm).drama]).toEqual([[2], 24]);
    const undone = gm.game.messages.get(spent.id).system.undone;
    expect(tallyOf(gm).spent.get(item(gm, "Cat's Landing").id) ?? 0).toBe(undone ? 0 : 1);
    expect(undone).toBe(ms < 1000);
  });

  test("a failed write leaves no card", async () => {
    const { gm, table } = await openLife(core);
    table.failNext(({ type }) => type === "Actor");
    await expect(gm.game.fortune.startSession({ hours: 1 })).rejects.toThrow("could not");
    expect([cardsOf(gm, "session").length, tallyOf(gm).drama]).toEqual([0, 24]);
  });
});

onBothCores("Downtime", (core) => {
  async function played() {
    const party = await openLife(core, "player1");
    const { gm, player1 } = party;
    await roll(player1, { skill: "Appraisal", feats: { "Cat's Landing": 2 } }, 4, 3, 3);
    await roll(player1, { skill: "Streetwise" }, 2, 3, 3);
    await gm.game.fortune.awardDrama(mara(gm), -4);
    await gm.game.fortune.awardDrama(gm.actor("Big Jory"), 3);
    for (const level of [1, 2, 3]) await wound(gm, level);
    await party.table.settle();
    return party;
  }

  test("takes 2 clicks and one write for the party, keeps a surplus and long wounds, and is undone whole", async () => {
    const { gm, player1, table } = await played();
    const before = tallyOf(gm);
    table.stats.reset();
    await gm.user.click(await openTool(gm, "Downtime", "Downtime"), "Take Downtime");
    expect([gm.user.clicks, table.stats.log.filter(({ type }) => type === "Actor").length]).toEqual([2, 1]);
    expect([dramas(player1), levels(player1)]).toEqual([[24, 24, 24, 27, 24], [3]]);
    expect([tallyOf(gm).spent.size, tallyOf(gm).development, tallyOf(gm).eligible.size]).toEqual([0, 1, 2]);
    expect(player1.user.has(player1.user.lastCard(), "Undo")).toBe(false);

    await gm.user.click(gm.user.lastCard(), "Undo");
    expect(tallyOf(player1)).toEqual(before);
    expect(player1.user.text(player1.user.lastCard())).toContain("Undone");
  });

  test("every tick is the GM's to change, and closing the window changes nothing", async () => {
    const { gm, table } = await played();
    table.stats.reset();
    await openTool(gm, "Downtime", "Downtime");
    await gm.user.press("Escape");
    expect(table.stats.writes).toBe(0);
    const dialog = await openTool(gm, "Downtime", "Downtime");
    const own = dialog.querySelector('[aria-label="Mara Quill"]');
    for (const tick of [/Recharge/, /Drama/, /Minor/, /Appraisal/, /Landing/]) await gm.user.check(own, tick, false);
    await gm.user.check(own, "Streetwise: fair, on 3 dice");
    await gm.user.check(dialog, "Big Jory", false);
    await gm.user.fill(dialog, "Development Points for each", "2");
    await gm.user.fill(own, "Development Points", "3");
    await gm.user.click(dialog, "Take Downtime");
    const { drama, spent, eligible } = tallyOf(gm);
    expect([drama, spent.size, levels(gm), [...eligible.keys()]]).toEqual([20, 1, [2, 3], [item(gm, "Streetwise").id]]);
    const points = (name) => gm.actor(name).system.tally.development;
    expect(["Mara Quill", "Big Jory", "Sister Wick"].map(points)).toEqual([3, 0, 2]);
  });

  test("recharges the NPCs that the GM picks, one unlinked token apart from its twin, unnamed to players", async () => {
    const { gm, player1, table } = await openLife(core, "player1");
    const tokens = ["Left Harrow", "Right Harrow"].map((name) => ({ name, actorId: gm.actor("Captain Harrow").id }));
    const scene = await gm.Scene.create({ name: "Docks", tokens });
    const actors = () => scene.tokens.map(({ actor }) => actor);
    for (const actor of actors()) await gm.game.fortune.roll(actor, { dialog: false, feats: { "Cut Them Off": 1 } });
    await table.settle();
    const dialog = await openTool(gm, "Downtime", "Downtime");
    await gm.user.check(dialog, "Right Harrow");
    await gm.user.click(dialog, "Take Downtime");
    expect(actors().map(({ system: { tally } }) => [tally.spent.size, tally.development])).toEqual([
      [1, 0],
      [0, 0],
    ]);
    expect(player1.user.lastCard().innerHTML).not.toContain("Harrow");
    expect(gm.user.text(gm.user.lastCard())).toContain("Right Harrow");
  });

  test("shows long wounds and unanswered hits, leaves out the absent, and remembers its points with no chat", async () => {
    const { gm } = await openLife(core);
    await downtime(gm, 3);
    await gm.game.fortune.startSession({ hours: 3, actors: [mara(gm), gm.actor("Sister Wick")] });
    await wound(gm, 4);
    await gm.game.fortune.applyDamage(gm.actor("Sister Wick"), 2);
    await clearChat(gm);
    const dialog = await openTool(gm, "Downtime", "Downtime");
    const panel = (name) => dialog.querySelector(`[aria-label="${name}"]`);
    expect(gm.user.text(panel("Mara Quill")) + gm.user.text(panel("Sister Wick"))).not.toContain("Nothing to recover");
    expect(["Clear a Critical wound", "Big Jory"].map((name) => gm.user.find(dialog, name).checked)).toEqual([
      false,
      false,
    ]);
    await gm.user.click(panel("Sister Wick"), /^Take it/);
    await gm.user.click(dialog, "Take Downtime");
    const points = ["Mara Quill", "Big Jory"].map((name) => gm.actor(name).system.tally.development);
    expect([levels(gm), gm.actor("Sister Wick").system.wounds, points]).toEqual([[4], [], [6, 3]]);
    const sheet = await gm.user.openSheet(gm.actor("Sister Wick"));
    await gm.user.click(sheet, "History");
    expect(gm.user.text(sheet)).toContain("Minor wound healed");
  });

  test("has made good what was spent, so undoing the roll afterwards refunds nothing more", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    const card = await roll(player1, { skill: "Knife" }, 3, 3, 3, 3);
    for (const _twice of [1, 2]) await player1.game.fortune.improveFortune(card);
    expect(tallyOf(player1).drama).toBe(22);
    await downtime(gm);
    await player1.user.click(player1.user.card(card), "Undo");
    expect([card.system.undone, tallyOf(gm).drama]).toEqual([true, 24]);
  });

  test("works with no canvas", async () => {
    const { table } = await played();
    const gm = await seat(table, "gm", { noCanvas: true });
    await gm.user.click(await openTool(gm, "Downtime", "Downtime"), "Take Downtime");
    expect(levels(gm)).toEqual([3]);
  });

  test.each([5, 50])("a party of %i costs 2 writes, and so does its start of play", async (size) => {
    const { gm, table } = await openLife(core);
    await growParty(gm, size);
    table.stats.reset();
    await gm.game.fortune.startSession({ hours: 2 });
    expect(table.stats.writes).toBe(2);
    await downtime(gm);
    expect([table.stats.writes, dramas(gm)]).toEqual([4, Array(size).fill(16)]);
  });
});

onBothCores("several GMs", (core) => {
  test.each(["assistant", "gm"])("the GM and %s acting at once double nothing", async (other) => {
    const { gm, table } = await openLife(core);
    const second = await seat(table, other);
    table.delay = 500;
    const both = (name, options) => Promise.all([gm, second, gm].map(({ game }) => game.fortune[name](options)));
    await both("startSession", { hours: 2 });
    await table.settle();
    await both("downtime", { developmentPoints: 2 });
    await table.settle();
    expect([dramas(second), tallyOf(second).development]).toEqual([[16, 16, 16, 16, 16], 2]);
    expect([cardsOf(gm, "session").length, cardsOf(gm, "downtime").length]).toEqual([1, 1]);
  });

  test("a window left open while the other GM acted does not act again", async () => {
    const { gm, assistant } = await openLife(core, "assistant");
    const dialog = await openTool(assistant, "Downtime", "Downtime");
    await downtime(gm, 1);
    await assistant.user.click(dialog, "Take Downtime");
    expect([tallyOf(gm).development, cardsOf(gm, "downtime").length]).toEqual([1, 1]);
    expect(assistant.user.notices().at(-1)).toContain("not run again");
  });
});
