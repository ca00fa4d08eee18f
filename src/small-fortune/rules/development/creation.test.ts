import { expect, test } from "vitest";
import { DEFAULT_RULES } from "../prices";
import { creationGaps, type ItemSource } from "./creation";

const some = (type: string, ...levels: (number | undefined)[]): ItemSource[] =>
  levels.map((level, index) => ({ type, name: `${type} ${index}`, level, specialties: level === 2 ? ["one"] : [] }));

const rest = [
  ...some("trait", undefined, undefined, undefined),
  ...some("feat", 3, 1, 1),
  ...some("stuff", 3),
  ...some("connection", 2, 1),
  ...some("goal", undefined, undefined),
];

test("a legal character lacks nothing, with or without level 0 items", () => {
  expect(creationGaps([...rest, ...some("skill", 2, 2, 2, 2, 2, 0)])).toEqual([]);
});

test("level 0 Skills do not count toward the five, and specialties are owed", () => {
  expect(creationGaps([...rest, ...some("skill", 2, 2, 2, 4, 0)])).toEqual([
    { kind: "count", type: "skill", name: "", have: 4, need: 5 },
    { kind: "specialties", type: "skill", name: "skill 3", have: 0, need: 2 },
  ]);
});

test("too much is a gap as well as too little", () => {
  const gaps = creationGaps([...rest, ...some("skill", 2, 2, 2, 2, 1), ...some("goal", undefined)]);
  expect(gaps.map(({ type, have, need }) => [type, have, need])).toEqual([
    ["skill", 9, 10],
    ["goal", 3, 2],
  ]);
});

test("a table's own budgets take the place of the author's", () => {
  const budgets = { ...DEFAULT_RULES.budgets, skill: { points: 2, least: 1 } };
  expect(creationGaps([...rest, ...some("skill", 2)], budgets)).toEqual([]);
});

test("a specialty counts once, however often it is written", () => {
  const burglary = { type: "skill", name: "Burglary", level: 4, specialties: ["locks", " Locks", ""] };
  expect(creationGaps([...rest, ...some("skill", 2, 2, 1, 1), burglary])).toEqual([
    { kind: "specialties", type: "skill", name: "Burglary", have: 1, need: 2 },
  ]);
});

test.each([{ name: "Feat" }, { name: "Talent", unnamed: true }])("an unnamed $name pays for nothing", (feat) => {
  const others = rest.filter(({ name }) => name !== "feat 2");
  const gaps = creationGaps([...others, ...some("skill", 2, 2, 2, 2, 2), { type: "feat", level: 1, ...feat }]);
  expect(gaps.map(({ kind, have }) => [kind, have])).toEqual([
    ["points", 4],
    ["count", 2],
    ["unnamed", 1],
  ]);
});
