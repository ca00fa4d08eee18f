// The benchmark's worlds, as stored JSON. A few cards are played once, and copied to make the chat and the ledgers.
import { openTable } from "../../tests/stand-in/table.js";
import { BRANN } from "../../tests/preview/sample-d20.js";

/** The fight is `party` against `foes`; items are the two heroes'. A character's ledger keeps 400 entries. */
export const USUAL = { scale: 1, items: 20, characters: 5, party: 3, foes: 4, messages: 500, entries: 38 };
export const LARGE = { scale: 10, items: 200, characters: 50, party: 30, foes: 40, messages: 5000, entries: 380 };

/** The Small Fortune character and the d20 one whom most scenarios are about. Neither is in the fight. */
export const [HERO, D20] = ["Character 1", BRANN.name];

/** As many as a d20 ledger keeps. */
const D20_ENTRIES = 28;

const TYPES = ["skill", "trait", "feat", "stuff", "connection", "skill", "trait", "feat", "skill", "goal"];
export const count = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Items called "skill 1", "trait 1", and so on. */
export function items(length) {
  const made = {};
  return count(length, (index) => {
    const type = TYPES[index % TYPES.length];
    made[type] = (made[type] ?? 0) + 1;
    const system = ["trait", "goal"].includes(type) ? {} : { level: 2 };
    return { type, name: `${type} ${made[type]}`, sort: index * 1000, system };
  });
}

export function actors(size, player) {
  const ownership = { default: 2, [player]: 3 };
  const carried = { finished: true, waived: 500 };
  const opening = { reason: "opening", drama: 500, allowance: 24, development: 500, carried };
  const attacks = count(size.items, (index) => ({ ...BRANN.items[index % 3], name: `attack ${index + 1}` }));
  return [
    ...count(size.characters, (index) => ({
      type: "character",
      name: `Character ${index + 1}`,
      ownership,
      system: { ledger: { opening } },
      items: items(index ? USUAL.items : size.items),
    })),
    { ...structuredClone(BRANN), ownership, items: attacks },
    { type: "npc", name: "Thug", system: { dice: 3 }, items: items(4) },
    { type: "object", name: "Door" },
  ];
}

/** Characters against unlinked tokens, one engagement for each of those, with last round's choices remembered. */
async function stageFight({ game, Scene, Combat }, size) {
  const party = count(size.party, (index) => game.actors.getName(`Character ${index + 2}`));
  const cast = [...party, ...count(size.foes, () => game.actors.getName("Thug"))];
  const scene = await Scene.create({ name: "Scene", active: true });
  const placed = await Promise.all(cast.map(async (actor) => (await actor.getTokenDocument()).toObject()));
  const tokens = await scene.createEmbeddedDocuments("Token", placed);
  const idOf = (index) => `fighter${index}`.padEnd(16, "x");
  const combatants = tokens.map(({ id, actorId }, index) => {
    const foes = count(size.foes, (foe) => foe).filter((foe) => foe % size.party === index);
    const stance = { engaged: true, bout: 0, choice: { skill: cast[index].items.getName("skill 1").id } };
    const stances = Object.fromEntries(foes.map((foe) => [idOf(size.party + foe), stance]));
    return { _id: idOf(index), tokenId: id, sceneId: scene.id, actorId, system: { stances } };
  });
  await (await Combat.create({ active: true, combatants })).startCombat();
}

/** A stretch of play with every everyday card in it, and nothing left waiting. */
async function playOnce({ game: { actors, fortune } }) {
  const [hero, d20, thug] = [HERO, D20, "Thug"].map((name) => actors.getName(name));
  const quick = { dialog: false, skill: "skill 1" };
  await fortune.improveFortune(await fortune.roll(hero, quick));
  await fortune.awardDrama(hero, 2, "A good line");
  await fortune.oppose(await fortune.roll(hero, { ...quick, against: thug }), thug, quick);
  await fortune.answerRequest(await fortune.requestRoll({ actors: hero }), hero, quick);
  await fortune.answerHit(await fortune.applyDamage(hero, 1), 1);
  await fortune.rollAttack(d20, "attack 1");
  await fortune.loseHitPoints(d20, 1);
  await fortune.healHitPoints(d20, 1);
}

/** Repeats the chat, and the heroes' entries that go with its newest cards, under new ids. */
function repeat(world, size) {
  const ids = new RegExp(world.messages.map(({ _id }) => _id).join("|"), "g");
  const copies = (value, length) =>
    count(Math.ceil(length / value.length), (copy) =>
      JSON.parse(JSON.stringify(value).replace(ids, (id) => id.slice(0, 11) + String(copy).padStart(5, "0"))),
    )
      .reverse()
      .flat();
  const start = Date.now() - 86_400_000;
  world.messages = copies(world.messages, size.messages).map((data, index) => ({ ...data, timestamp: start + index }));
  for (const { name, system } of world.actors.filter(({ name }) => name === HERO || name === D20)) {
    const { opening, ...played } = system.ledger;
    const made = copies(Object.entries(played), name === HERO ? size.entries : D20_ENTRIES);
    const entries = made.map(([key, entry], index) => [key, { ...entry, seq: index + 1, time: start + index }]);
    system.ledger = { ...(opening && { opening }), ...Object.fromEntries(entries) };
  }
}

/** A saved world, with its `size`. Player 1 owns every character. */
export async function buildWorld(size) {
  const table = await openTable();
  const [gm, player] = [await table.join("gm"), table.server.seat("player1")];
  await gm.game.messages.find(({ type }) => type === "welcome").delete();
  await gm.Actor.createDocuments(actors(size, player));
  await gm.game.users.get(player).update({ character: gm.game.actors.getName(HERO).id });
  await playOnce(gm);
  await stageFight(gm, size);
  await table.settle();
  const world = table.save();
  await table.close();
  repeat(world, size);
  return { ...world, size };
}
