// Whether an actor grows, or a roll slows down, over a long campaign.
import { cpuTime } from "./measure.js";
import { kB, ratio, section } from "./report.js";
import { sitDown } from "./seats.js";
import { buildWorld, D20, HERO, USUAL } from "./world.js";

const [EARLY, LATE] = [5, 60];
const ROLLS = 25;
const QUICK = { dialog: false, skill: "skill 1" };

/** An evening for both heroes, with Downtime after every fifth. The chat is never cleared. */
async function playSession({ api, actor }, number) {
  const [hero, d20] = [actor(HERO), actor(D20)];
  await api.startSession({ hours: 3, actors: [hero] });
  for (let left = 3; left; left--) await api.roll(hero, QUICK);
  await api.improveFortune(await api.roll(hero, { ...QUICK, feats: { "feat 1": 1 } }));
  await api.awardDrama(hero, 2, "A good line");
  await api.answerHit(await api.applyDamage(hero, 1), 1);
  if (number % 5 === 0) await api.downtime({ developmentPoints: 1, actors: [hero] });
  await api.rollAttack(d20, "attack 1");
  for (const amount of [3, 4, 5]) await api.loseHitPoints(d20, amount);
  await api.afflict(d20, { ability: "str", amount: 1 });
  await api.healHitPoints(d20, 12);
  await api.rest(d20);
}

const HEROES = [
  { game: "Small Fortune", name: HERO, roll: (seat) => seat.call("roll", seat.actor(HERO), QUICK) },
  { game: "Fortune's Die", name: D20, roll: (seat) => seat.call("rollAttack", seat.actor(D20), "attack 1") },
];

/** The world after the early session and after the late one. */
async function playCampaign() {
  const { table, gm, player } = await sitDown(await buildWorld({ ...USUAL, messages: 1, entries: 1 }));
  await player.client.leave();
  // Drawing the cards of sixty evenings would take most of the time.
  gm.client.ui.chat.postOne = async () => {};
  const saved = [];
  for (let number = 1; number <= LATE; number++) {
    await playSession(gm, number);
    await table.settle();
    if (number === EARLY || number === LATE) saved.push(table.save());
  }
  await table.close();
  return saved;
}

export async function longPlay() {
  const tables = [];
  for (const world of await playCampaign()) tables.push(await sitDown(world));
  const lines = [];
  for (const { game, name, roll } of HEROES) {
    const actors = tables.map(({ gm }) => gm.actor(name));
    const entries = actors.map(({ system }) => Object.keys(system.ledger).length);
    const sizes = actors.map((actor) => kB(Buffer.byteLength(JSON.stringify(actor))));
    const times = tables.map(() => []);
    // The two worlds take turns, so that neither has the warmer engine.
    for (let left = ROLLS; left; left--) {
      for (const [index, { player }] of tables.entries()) {
        const start = cpuTime();
        await roll(player);
        times[index].push(cpuTime() - start);
      }
    }
    // The fastest roll is the one that no garbage collection fell into.
    const ms = times.map((runs) => Math.min(...runs));
    lines.push([game, entries.join(" / "), sizes.join(" / "), ms.map(Math.round).join(" / "), ratio(ms)]);
  }
  for (const { table } of tables) await table.close();
  return section(`After ${EARLY} / ${LATE} game sessions`, [
    ["Game", "Entries", "Actor, kB", "Fastest roll, ms", "Growth"],
    ...lines,
  ]);
}
