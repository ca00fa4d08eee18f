import fc from "fast-check";
import { expect, test } from "vitest";
import { rankOf } from "./rank";
import { chainGoesOn, keptDice, resolveRoll } from "./roll";

const SEEDED = { seed: 1, numRuns: 200 };
const face = fc.integer({ min: 1, max: 6 });

test.each([
  ["the highest three count", 5, [2], [6, 1, 5, 4], 15],
  ["the Fortune Die is one of the candidates", 4, [5], [2, 3, 4], 12],
  ["all count when there are fewer than three", 2, [3], [4], 7],
  ["a pool of 1 is the Fortune Die", 1, [4], [], 4],
  ["rerolls never add", 2, [6, 6, 5], [2], 8],
  ["a pool of 0 totals nothing", 0, [5], [], 0],
  ["a pool below 0 is a pool of 0", -1, [5], [], 0],
])("%s", (_name, pool, fortuneFaces, faces, total) => {
  expect(resolveRoll({ pool, fortuneFaces, faces })).toMatchObject({ total, rank: rankOf(total) });
});

test.each([
  [[3], 0],
  [[6, 2], 1],
  [[6, 1], 1],
  [[6, 6, 1], 2],
  [[6, 6, 6, 5], 3],
  [[1, 6], -1],
  [[1, 1, 4], -2],
])("a Fortune Die of %j gives Fortune %i, kept, dropped or in an empty pool", (fortuneFaces, fortune) => {
  expect(resolveRoll({ pool: 1, fortuneFaces, faces: [] }).fortune).toBe(fortune);
  expect(resolveRoll({ pool: 4, fortuneFaces, faces: [6, 6, 6] })).toEqual({ total: 18, rank: 10, fortune });
  expect(resolveRoll({ pool: 0, fortuneFaces, faces: [] })).toEqual({ total: 0, rank: 0, fortune });
});

test("the Fortune Die is thrown again only while a 1 or a 6 repeats", () => {
  expect([[6], [1], [6, 6], [1, 1, 1]].map(chainGoesOn)).toEqual([true, true, true, true]);
  expect([[2], [5], [6, 1], [1, 6], [6, 6, 3]].some(chainGoesOn)).toBe(false);
});

test("a Feat point lifts the rank and not the total, from an empty pool and past perfect", () => {
  expect(resolveRoll({ pool: 2, fortuneFaces: [4], faces: [4], featPoints: 1 })).toMatchObject({ total: 8, rank: 6 });
  expect(resolveRoll({ pool: 0, fortuneFaces: [4], faces: [], featPoints: 2 })).toMatchObject({ total: 0, rank: 2 });
  expect(resolveRoll({ pool: 3, fortuneFaces: [6, 2], faces: [6, 6], featPoints: 2 }).rank).toBe(12);
});

test("whatever falls, the total is the best three, and exactly those dice are marked kept", () => {
  const property = fc.property(face, fc.array(face, { maxLength: 12 }), (first, faces) => {
    const dice = { pool: faces.length + 1, fortuneFaces: first === 1 || first === 6 ? [first, 3] : [first], faces };
    const best = [first, ...faces].toSorted((a, b) => b - a).slice(0, 3);
    const kept = keptDice(dice).flatMap((die) => (die.kept ? [die.face] : []));
    expect(resolveRoll(dice).total).toBe(best.reduce((a, b) => a + b));
    expect(kept.toSorted((a, b) => b - a)).toEqual(best);
  });
  fc.assert(property, SEEDED);
});

test.each([
  [{ pool: 101 }, /pool.*100/],
  [{ pool: 1.5 }, /pool/],
  [{ pool: 3 }, /pool of 3/],
  [{ faces: [7] }, /face/],
  [{ fortuneFaces: [0] }, /face/],
  [{ fortuneFaces: [] }, /fortuneFaces/],
  [{ featPoints: -1 }, /featPoints/],
])("%j is refused with its cause", (wrong, cause) => {
  expect(() => resolveRoll({ pool: 2, fortuneFaces: [3], faces: [4], ...wrong })).toThrow(cause);
});
