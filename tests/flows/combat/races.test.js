import { expect, test } from "vitest";
import { onBothCores, openParty, seat } from "../party.js";
import { ALDOUS, all, atBoard, foesShow, HARROW, INES, openFight, ready, readyAll, resolve, thug } from "./fight.js";

/** Everyone is ready with Very good; Aldous has bought a rank with a use and a rank with Drama. */
async function readyToResolve(core) {
  const party = await openFight(core, "player2");
  const { gm, player2 } = party;
  await ready(gm, "Mara Quill", all(4, 8));
  await ready(gm, INES, all(4, 4));
  await gm.game.fortune.roll(gm.actor(ALDOUS), { feats: { "Commanding Voice": 1 }, dialog: false });
  await party.table.settle();
  player2.dice(...all(3, 6));
  await player2.game.fortune.declare(player2.actor(ALDOUS), {
    skill: "Sword",
    feats: { "Commanding Voice": 1 },
    stuff: { "Heirloom Rapier": 1 },
  });
  await party.table.settle();
  return party;
}

const world = (gm) => ({
  cards: gm.cards().length,
  round: gm.game.combat.round,
  drama: gm.actor(ALDOUS).system.drama.value,
  rapier: gm.actor(ALDOUS).system.tally.spent.get(gm.actor(ALDOUS).items.getName("Heirloom Rapier").id),
  wounds: [1, 2, 3].map((number) => gm.wounds(thug(number))),
  advantage: gm.advantage(thug(2)),
});
const PAID_ONCE = { cards: 1, round: 2, drama: 23, rapier: 1 };
const FIRST = { ...PAID_ONCE, wounds: [[2], [], []], advantage: "Mara Quill has Advantage" };

onBothCores("resolving", (core) => {
  test("two GM tabs at once make one card, one payment, one set of wounds and one new round", async () => {
    const { table, gm } = await readyToResolve(core);
    const twin = await atBoard(await seat(table, "gm"));
    table.delay = 500;
    gm.dice(...foesShow(3, 3, 4, 4));
    twin.dice(...foesShow(4, 4, 4, 2));
    await Promise.all([gm, twin].map(({ user }) => user.click("#combat", "Resolve Round")));
    await table.settle();
    const firstWon = gm.cards()[0].system.fought[0].sides[1].thrown.faces[0] === 3;
    const expected = firstWon ? FIRST : { ...PAID_ONCE, wounds: [[], [], []], advantage: "Advantage is even" };
    expect([world(gm), world(twin)]).toEqual([expected, expected]);
    const { id } = gm.cards()[0];
    expect(gm.window.document.querySelectorAll(`#chat [data-message-id="${id}"]`)).toHaveLength(1);
  });

  test("a round that did not reach the ledgers is finished by the next press, from any tab, with no card", async () => {
    const { table, gm } = await readyToResolve(core);
    let down = true;
    for (let count = 0; count < 5; count++) table.failNext((write) => down && write.type === "Actor");
    await resolve(gm, 3, 3, 4, 4);
    down = false;
    expect(world(gm)).toMatchObject({ cards: 0, drama: 24 });
    await gm.leave();
    const back = await atBoard(await seat(table, "gm"));
    await back.user.click("#combat", "Finish Resolving");
    expect(world(back)).toEqual(FIRST);
  });

  test("a round that the Combat refuses changes nothing, and one whose card is refused stands", async () => {
    const { table, gm } = await readyToResolve(core);
    table.failNext((write) => write.type === "Combat");
    await resolve(gm, 3, 3, 4, 4);
    expect(world(gm)).toMatchObject({ cards: 0, round: 1, drama: 24, rapier: undefined });
    table.failNext((write) => write.type === "ChatMessage");
    await resolve(gm, 3, 3, 4, 4);
    expect(world(gm)).toEqual({ ...FIRST, cards: 0 });
    expect(gm.user.has("#combat", "Finish Resolving")).toBe(false);
  });

  test("a last use spent while Resolve is on its way is paid for, not had twice", async () => {
    const { table, gm, player2 } = await openFight(core, "player2");
    const feats = { "Commanding Voice": 1 };
    await player2.game.fortune.declare(player2.actor(ALDOUS), { skill: "Sword", feats });
    await table.settle();
    table.delay = (userId) => (userId === gm.game.user.id ? 500 : 600);
    const pressed = gm.user.click("#combat", "Resolve 1 of 4 pairs");
    const rolled = table
      .wait(400)
      .then(() => player2.game.fortune.roll(player2.actor(ALDOUS), { feats, dialog: false }));
    await Promise.all([pressed, rolled, table.settle()]);
    await table.settle();
    const { tally } = gm.actor(ALDOUS).system;
    expect([gm.cards().length, tally.drama, [...tally.spent.values()]]).toEqual([1, 23, [1]]);
  });

  test("a hit answered by owner and GM together, and again later, is one wound", async () => {
    const party = await openFight(core, "player2");
    const { table, gm, player2 } = party;
    await readyAll(party);
    await resolve(gm, 4, 4, 5, 4);
    table.delay = 500;
    await Promise.all([player2.user.click("#combat", /^Take it/), gm.user.click("#combat", `Take all: ${ALDOUS}`)]);
    await table.settle();
    expect(gm.wounds(ALDOUS)).toEqual([2]);
    expect(player2.user.has("#combat", /^Take it/)).toBe(false);
  });

  test("macros are refused what the buttons are", async () => {
    const { gm, player2 } = await openFight(core, "player2");
    const [{ fortune }, aldous] = [player2.game, player2.actor(ALDOUS)];
    await expect(fortune.resolveRound()).rejects.toThrow("Only a GM");
    await expect(fortune.setAdvantage(aldous, player2.combatant(HARROW), 1)).rejects.toThrow("Only a GM");
    await expect(fortune.declare(player2.actor(INES))).rejects.toThrow("You do not own");
    await expect(fortune.declare(aldous, { burn: { give: "advantage", get: "attack" } })).rejects.toThrow(
      "Disadvantage",
    );
    await expect(fortune.declare(aldous, { burn: { give: "luck", get: "attack" } })).rejects.toThrow("A burn gives");
    await expect(gm.game.fortune.resolveRound()).rejects.toThrow("waits for a player");
    await expect(gm.game.fortune.setAdvantage(gm.actor(ALDOUS), gm.combatant(HARROW), 2)).rejects.toThrow(
      "from -1 to 1",
    );
  });
});

test("thirty against thirty takes the writes of three against three, and ten times the data", async () => {
  const cost = async (size) => {
    const { table, gm } = await openParty(14, "gm");
    await atBoard(gm);
    const npcs = Array.from({ length: 2 * size }, (_, index) => ({ type: "npc", name: `Soldier ${100 + index}` }));
    const combat = await gm.game.fortune.startFight(await gm.Actor.createDocuments(npcs));
    const ids = combat.combatants.map(({ id }) => id);
    const stances = ids
      .slice(0, size)
      .map((_id, index) => ({ _id, system: { stances: { [ids[size + index]]: { engaged: true } } } }));
    await combat.updateEmbeddedDocuments("Combatant", stances);
    await table.settle();
    table.stats.reset();
    gm.dice(...Array.from({ length: size }, () => [5, 5, 5, 2, 2, 2]).flat());
    await gm.user.click("#combat", "Resolve Round");
    expect(gm.cards()[0].system.hits).toHaveLength(size);
    const elements = gm.window.document.querySelectorAll("#combat .sf-board *").length;
    return { writes: table.stats.writes, bytes: table.stats.bytes, elements };
  };
  const [small, large] = [await cost(3), await cost(30)];
  expect([small.writes, large.writes]).toEqual([3, 3]);
  expect(large.bytes).toBeLessThanOrEqual(10 * small.bytes);
  expect(large.elements).toBeLessThanOrEqual(10 * small.elements);
});
