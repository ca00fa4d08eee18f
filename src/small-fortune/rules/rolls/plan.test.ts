import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyChoice, involuntarySpend, planRoll, type Choice, type Roller, type RollItem } from "./plan";

function rollItem(type: string, name: string, level = 0, more: Partial<RollItem> = {}): RollItem {
  return { id: name, name, type, level, free: level, constant: false, involuntary: false, mode: "wielded", ...more };
}

const rollItems = [
  ...["Bold", "Quick", "Vain", "Lame"].map((name) => rollItem("trait", name)),
  ...Object.entries({ Sword: 4, Law: 3, Ride: 2, Swim: 2, Cook: 1, Sing: 1, Sew: 0, Dig: 0 }).map(([name, level]) =>
    rollItem("skill", name, level),
  ),
  rollItem("feat", "Lunge", 3, { free: 1 }),
  rollItem("stuff", "Rapier", 2),
  rollItem("stuff", "Hound", 3, { mode: "assisting", free: 2 }),
];
const hero: Roller = { rollItems, drama: 5, dice: null, bonusDice: 0, extraUse: 1 };
const plan = (choice: Partial<Choice>, roller: Partial<Roller> = {}) =>
  planRoll({ ...hero, ...roller }, { ...emptyChoice(), ...choice });
const use = (item: string, points: number, mode: Choice["spend"][number]["mode"] = "") => ({ item, points, mode });

test.each<[string, Partial<Choice>, number]>([
  ["unskilled", {}, 2],
  ["a Skill adds its level", { skill: "Sword" }, 6],
  ["half a Skill rounds down", { skill: "Law", half: true }, 3],
  ["half of level 1 is nothing", { skill: "Cook", half: true }, 2],
  ["a level 0 Skill adds nothing", { skill: "Sew" }, 2],
  ["of two Skills the higher counts", { skill: "Ride", secondSkill: "Sword" }, 6],
  ["two equal Skills add one more", { skill: "Ride", secondSkill: "Swim" }, 5],
  ["two level 1 Skills add one more", { skill: "Cook", secondSkill: "Sing" }, 4],
  ["two level 0 Skills add nothing", { skill: "Sew", secondSkill: "Dig" }, 2],
  ["Skills are compared after halving", { skill: "Sword", half: true, secondSkill: "Ride" }, 5],
  ["a halved second Skill may lose", { skill: "Law", secondSkill: "Sword", secondHalf: true }, 5],
  ["one Skill named twice counts once", { skill: "Ride", secondSkill: "Ride" }, 4],
  ["helpful Traits do not stack", { helpful: ["Bold", "Quick"] }, 3],
  ["harmful Traits do not stack", { harmful: ["Vain", "Lame"] }, 1],
  ["two helpful and one harmful cancel", { helpful: ["Bold", "Quick"], harmful: ["Vain"] }, 2],
  ["difficulty comes off the whole sum", { skill: "Ride", difficulty: 3 }, 1],
  ["the pool stops at 0", { difficulty: 3 }, 0],
  ["the floor comes after assisting Stuff", { difficulty: 4, spend: [use("Hound", 3)] }, 1],
])("pool: %s", (_name, choice, pool) => {
  expect(plan(choice)).toMatchObject({ pool, problem: null });
});

test("named modifiers, the GM's difficulty and the roller's own are kept apart and add up", () => {
  const modifiers = [
    { name: "High ground", dice: 2 },
    { name: "Fog", dice: -1 },
    { name: "", dice: -1 },
    { name: "Calm", dice: 0 },
  ];
  const { pool, working } = planRoll(hero, { ...emptyChoice(), skill: "Sword", difficulty: 1 }, modifiers);
  expect(pool).toBe(5);
  expect(working.slice(2)).toEqual([
    { kind: "named", name: "High ground", dice: 2 },
    { kind: "named", name: "Fog", dice: -1 },
    { kind: "gmDifficulty", name: "", dice: -1 },
    { kind: "difficulty", name: "", dice: -1 },
  ]);
});

test("a dice count stands in for the base dice", () => {
  expect(plan({ difficulty: 1 }, { dice: 5 }).pool).toBe(4);
  expect(plan({ skill: "Cook" }, { dice: 5 }).pool).toBe(3);
});

test("a harmful Trait is remembered even when cancelled out", () => {
  expect(plan({ helpful: ["Bold"], harmful: ["Vain"] }).harmful).toEqual(["Vain"]);
});

test("Feats and wielded Stuff lift the rank together, for uses and then Drama", () => {
  expect(plan({ spend: [use("Lunge", 3), use("Rapier", 1)] })).toMatchObject({
    pool: 2,
    featPoints: 4,
    drama: 2,
    payments: [
      { name: "Lunge", uses: 1, drama: 2 },
      { name: "Rapier", uses: 1, drama: 0 },
    ],
    problem: null,
  });
});

test("Stuff goes by its own mode unless another is chosen", () => {
  expect(plan({ spend: [use("Hound", 3)] })).toMatchObject({ pool: 5, featPoints: 0, drama: 1 });
  expect(plan({ spend: [use("Hound", 2, "wielded")] })).toMatchObject({ pool: 2, featPoints: 2, drama: 0 });
});

test("Stuff acting alone rolls 2 + level for one point, with none of its owner's Traits or Skills", () => {
  expect(
    plan({ skill: "Sword", helpful: ["Bold"], harmful: ["Vain"], difficulty: 1, spend: [use("Hound", 1, "alone")] }),
  ).toMatchObject({ title: "Hound", pool: 4, featPoints: 0, harmful: [], payments: [{ uses: 1, drama: 0 }] });
});

test("more points than levels, more Drama than is held and more than 100 dice are problems", () => {
  expect(plan({ spend: [use("Lunge", 4)] }).problem).toMatchObject({ code: "level", name: "Lunge", have: 3 });
  expect(plan({ spend: [use("Lunge", 3)] }, { drama: 1 }).problem).toMatchObject({ code: "drama", have: 1, need: 2 });
  expect(plan({ spend: [use("Lunge", 3)] }, { drama: 2 }).problem).toBeNull();
  expect(plan({ dice: 100 }).problem).toBeNull();
  expect(plan({ dice: 100, helpful: ["Bold"] }).problem).toMatchObject({ code: "pool", need: 101 });
});

test.each([
  ["with a use", { free: 1 }, 0, 1],
  ["with Drama", { free: 0 }, 1, 1],
  ["with nothing to pay", { free: 0 }, 0, 0],
  ["with nothing to pay, if Constant", { free: 0, constant: true }, 0, 1],
])("an Involuntary Feat %s", (_name, more, drama, fired) => {
  const rage = rollItem("feat", "Rage", 2, { involuntary: true, ...more });
  expect(involuntarySpend({ ...hero, rollItems: [...rollItems, rage], drama })).toEqual(fired ? [use("Rage", 1)] : []);
});

test("the working always adds up to the pool, and the order of two Skills never matters", () => {
  const skill = fc.constantFrom(...rollItems.filter(({ type }) => type === "skill").map(({ id }) => id));
  const property = fc.property(skill, skill, fc.boolean(), fc.nat(9), (first, second, half, difficulty) => {
    fc.pre(first !== second);
    const { pool, working } = plan({ skill: first, half, secondSkill: second, difficulty });
    const added = working.reduce((dice, term) => dice + term.dice, 0);
    expect(pool).toBe(Math.max(0, added));
    expect(plan({ skill: second, secondSkill: first, secondHalf: half, difficulty }).pool).toBe(pool);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
