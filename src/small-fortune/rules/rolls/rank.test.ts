import { expect, test } from "vitest";
import { rankOf, RANKS, superhumanNumber } from "./rank";

const LADDER = {
  abysmal: [0],
  horrible: [1],
  bad: [2, 3],
  poor: [4, 5],
  mediocre: [6, 7],
  fair: [8, 9],
  good: [10, 11],
  veryGood: [12, 13],
  excellent: [14, 15],
  superior: [16, 17],
  perfect: [18],
};

test.each(Object.entries(LADDER))("%s is a total of %j", (name, totals) => {
  for (const total of totals) expect(RANKS[rankOf(total)]).toBe(name);
});

test("the ranks are indexed from abysmal upward", () => {
  expect(RANKS).toEqual(Object.keys(LADDER));
});

test("past perfect, each total is a rank of its own and is named after it", () => {
  expect([19, 20, 25].map((total) => rankOf(total))).toEqual([11, 12, 17]);
  expect([11, 12, 17].map(superhumanNumber)).toEqual([19, 20, 25]);
});

test.each([-1, 1.5, NaN, Infinity, undefined, null])("a total of %s is refused", (total) => {
  expect(() => rankOf(total as number)).toThrow(/total must be a whole number/);
});
