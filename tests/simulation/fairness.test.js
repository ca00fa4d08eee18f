import { expect, test } from "vitest";
import { openTable } from "../stand-in/table.js";
import { chance } from "./chance.js";

const ROLLS = 3000;
/** The lowest total of each rank, from Abysmal to Perfect. */
const LADDER = [0, 1, 2, 4, 6, 8, 10, 12, 14, 16, 18];

const add = (counts, key, amount = 1) => counts.set(key, (counts.get(key) ?? 0) + amount);

/** The chance of each rank, from every way that the dice can fall. */
function rankOdds(pool) {
  const odds = new Map();
  for (let way = 0; way < 6 ** pool; way++) {
    const faces = Array.from({ length: pool }, (_face, die) => (Math.floor(way / 6 ** die) % 6) + 1);
    const total = faces
      .sort((a, b) => b - a)
      .slice(0, 3)
      .reduce((sum, face) => sum + face, 0);
    add(
      odds,
      LADDER.findLastIndex((lowest) => lowest <= total),
      6 ** -pool,
    );
  }
  return odds;
}

/** A Fortune of size n is n like faces and then another. 3 stands for 3 or more. */
const FORTUNE_ODDS = new Map([
  [0, 4 / 6],
  ...[1, -1].flatMap((sign) => [
    [sign, 5 / 36],
    [2 * sign, 5 / 216],
    [3 * sign, 1 / 216],
  ]),
]);

/** Pearson's chi-square as a share of the value that fair dice exceed once in a thousand tries. */
function misfit(results, odds) {
  expect(results.filter((result) => !odds.has(result))).toEqual([]);
  // Results too rare to test alone are counted with the commonest.
  const [commonest] = [...odds].reduce((best, next) => (next[1] > best[1] ? next : best));
  const binOf = (result) => (odds.get(result) * results.length < 5 ? commonest : result);
  const [seen, due] = [new Map(), new Map()];
  for (const result of results) add(seen, binOf(result));
  for (const [result, share] of odds) add(due, binOf(result), share * results.length);
  const chiSquare = [...due].reduce((sum, [bin, count]) => sum + ((seen.get(bin) ?? 0) - count) ** 2 / count, 0);
  const [freedom, spread] = [due.size - 1, 2 / (9 * (due.size - 1))];
  // Wilson and Hilferty's approximation.
  return freedom && chiSquare / (freedom * (1 - spread + 3.09 * Math.sqrt(spread)) ** 3);
}

async function rollMany(core, pools, bend = (uniform) => uniform) {
  const table = await openTable({ core });
  const { game, CONFIG } = await table.join("gm");
  const { random } = chance(core);
  CONFIG.Dice.randomUniform = () => bend(random());
  const { FortuneRoll, rules } = game.fortune;
  const [misfits, fortunes] = [{}, []];
  for (const pool of pools) {
    const ranks = [];
    for (let count = 0; count < ROLLS; count++) {
      const roll = await FortuneRoll.ofPool(pool).evaluate();
      ranks.push(rules.resolveRoll(roll.thrown).rank);
      fortunes.push(Math.max(-3, Math.min(3, roll.fortune)));
    }
    misfits[`pool ${pool}`] = misfit(ranks, rankOdds(pool));
  }
  await table.close();
  return { ...misfits, fortune: misfit(fortunes, FORTUNE_ODDS) };
}

test.each([
  [13, [0, 1, 3, 5]],
  [14, [2, 4, 6]],
])("on v%i, ranks and Fortune fall as the exact odds say for pools of %j", async (core, pools) => {
  for (const [what, share] of Object.entries(await rollMany(core, pools))) expect(share, what).toBeLessThan(1);
});

test("slightly loaded dice would be noticed", async () => {
  for (const share of Object.values(await rollMany(14, [3], (uniform) => uniform ** 1.15))) {
    expect(share).toBeGreaterThan(1);
  }
});
