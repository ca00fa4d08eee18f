import { expect, test } from "vitest";
import { range, sum } from "../../../common/numbers";
import { rankOdds } from "./odds";
import { rankOf } from "./rank";

const GOOD = 6;

/** The total of every way that a pool can fall. */
function everyTotal(pool: number): number[] {
  return range(0, 6 ** pool - 1).map((way) => {
    const faces = range(0, pool - 1).map((die) => (Math.floor(way / 6 ** die) % 6) + 1);
    return sum(faces.toSorted((a, b) => b - a).slice(0, 3));
  });
}

test.each(range(0, 6))("the odds for %i dice match counting every fall", (pool) => {
  const ranks = everyTotal(pool).map((total) => rankOf(total));
  const counted = range(0, 10).map((rank) => ranks.filter((fallen) => fallen === rank).length / ranks.length);
  expect(rankOdds(pool, 0)).toEqual(counted.map((chance) => expect.closeTo(chance, 12)));
});

test("the published figures hold", () => {
  const goodOrBetter = range(2, 7).map((pool) => (100 * sum(rankOdds(pool, 0).slice(GOOD))).toFixed(1));
  expect(goodOrBetter).toEqual(["16.7", "62.5", "82.5", "92.1", "96.4", "98.4"]);
  expect(sum(everyTotal(4)) / 6 ** 4).toBeCloseTo(12.2446, 4);
});

test("Feat points slide the odds up the ladder", () => {
  for (const pool of [0, 1, 4, 100]) expect(rankOdds(pool, 3)).toEqual([0, 0, 0, ...rankOdds(pool, 0)]);
});

test("up to 100 dice the odds add to 1, and perfect is the chance of three sixes", () => {
  for (const pool of range(3, 100)) {
    const odds = rankOdds(pool, 0);
    const ways = [1, pool, (pool * (pool - 1)) / 2];
    const fewerSixes = sum(ways.map((count, sixes) => count * (1 / 6) ** sixes * (5 / 6) ** (pool - sixes)));
    expect(sum(odds)).toBeCloseTo(1, 12);
    expect(Math.min(...odds)).toBeGreaterThanOrEqual(0);
    expect(odds[10]).toBeCloseTo(1 - fewerSixes, 12);
  }
});

test("a rank that cannot be reached has no chance at all", () => {
  expect(rankOdds(2, 0).slice(8)).toEqual([0, 0, 0]);
  expect(rankOdds(100, 0).slice(0, 2)).toEqual([0, 0]);
});

test("too many dice, or part of one, are refused", () => {
  for (const pool of [101, 1e9, 2.5, NaN]) expect(() => rankOdds(pool, 0)).toThrow(/pool/);
  for (const points of [-1, 0.5, 1e9]) expect(() => rankOdds(3, points)).toThrow(/featPoints/);
});
