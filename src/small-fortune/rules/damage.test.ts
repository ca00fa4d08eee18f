import fc from "fast-check";
import { expect, test } from "vitest";
import { easings, landDamage, layOut, worstLevel, type Hit, type Wound } from "./damage";

const wounds = (...levels: number[]): Wound[] =>
  levels.map((level, index) => ({ id: String(index), level, name: "", item: "", confirmed: false }));
const FULL_BELOW_MAJOR = [1, 1, 1, 2, 2];

test.each<[string, Partial<Hit> & { level: number }, number, boolean]>([
  ["a hit marks its own row", { marked: [1, 1], level: 1 }, 1, false],
  ["a full row overflows to the next", { marked: [1, 1, 1], level: 1 }, 2, false],
  ["with two rows full it is excess, never Major", { marked: FULL_BELOW_MAJOR, level: 1 }, 1, true],
  [
    "cascading, it climbs to the first free row",
    { marked: [...FULL_BELOW_MAJOR, 3], level: 1, cascade: true },
    4,
    false,
  ],
  ["a cascade can reach Complete", { marked: [3, 4], level: 3, cascade: true }, 5, false],
  ["a second Major is Critical", { marked: [3], level: 3 }, 4, false],
  ["a third Major is excess", { marked: [3, 4], level: 3 }, 3, true],
  ["a second Critical is Complete", { marked: [4], level: 4 }, 5, false],
  ["a hit is capped at Complete", { level: 8 }, 5, false],
  ["below Trivial it is gone", { marked: FULL_BELOW_MAJOR, level: 0 }, 0, false],
  ["Cinematic Trivial never overflows", { track: "cinematic", marked: Array(50).fill(1), level: 1 }, 1, false],
  ["Cinematic has a fourth Minor box", { track: "cinematic", marked: [2, 2, 2], level: 2 }, 2, false],
  ["Cinematic has no fifth Minor box", { track: "cinematic", marked: [2, 2, 2, 2, 3], level: 2 }, 3, false],
  ["Cinematic has two Major boxes", { track: "cinematic", marked: [3, 3], level: 3 }, 4, false],
])("%s", (_name, hit, level, excess) => {
  expect(landDamage({ track: "standard", marked: [], cascade: false, ...hit })).toEqual({ level, excess });
});

test("an unknown track and an impossible level are refused", () => {
  expect(() => landDamage({ track: "gritty" as "standard", level: 1 })).toThrow(/gritty/);
  for (const level of [-1, 1.5, NaN]) expect(() => landDamage({ track: "standard", level })).toThrow(/level/);
});

test("a smaller track drops no wound", () => {
  const [trivial, minor] = layOut("standard", wounds(1, 1, 1, 1, 1, 2, 2, 2));
  expect([trivial, minor].map((row) => [row?.marked.length, row?.excess.length])).toEqual([
    [3, 2],
    [2, 1],
  ]);
});

test("Drama brings an old wound only to a free box or to nothing", () => {
  expect(easings("standard", [3], 3)).toEqual([2, 1, 0]);
  expect(easings("standard", [3, 2, 2], 3)).toEqual([1, 0]);
});

test("Complete counts only once it is confirmed", () => {
  const complete = wounds(5);
  expect(worstLevel(complete)).toBe(4);
  expect(worstLevel(complete.map((wound) => ({ ...wound, confirmed: true })))).toBe(5);
});

test("over any run of hits, none shrinks or climbs two rows, and the track shows the same excess", () => {
  const track = fc.constantFrom("standard" as const, "cinematic" as const);
  const property = fc.property(track, fc.array(fc.integer({ min: 1, max: 5 }), { maxLength: 20 }), (kind, hits) => {
    const marked: number[] = [];
    let excess = 0;
    for (const level of hits) {
      const landed = landDamage({ track: kind, marked, level });
      expect(landed.excess ? [level] : [level, level + 1]).toContain(landed.level);
      marked.push(landed.level);
      excess += Number(landed.excess);
    }
    expect(layOut(kind, wounds(...marked)).flatMap((row) => row.excess)).toHaveLength(excess);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
