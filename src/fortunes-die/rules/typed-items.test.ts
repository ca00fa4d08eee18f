import { expect, test } from "vitest";
import { addToFormula } from "./formula";
import { loadOf } from "./load";
import { readAttack, readGear, readSkill } from "./typed-items";

test.each([
  ["Claw +7 (1d4+3)", "Claw", "melee", 7, "1d4+3", false],
  ["2 claws −1 melee (1d4 − 2)", "2 claws", "melee", -1, "1d4 - 2", false],
  ["+1 longsword +12/+7 (1d8+5/19–20)", "+1 longsword", "melee", 12, "1d8+5", true],
  ["Javelin +1 ranged (1d8+5)", "Javelin", "thrown", 1, "1d8+5", false],
  ["Shortbow ranged 1d6", "Shortbow", "ranged", null, "1d6", false],
  ["Longbow 1d8", "Longbow", "ranged", null, "1d8", false],
  ["Elbow: 1d3", "Elbow", "melee", null, "1d3", false],
  ["Axe (thrown) 1W6", "Axe", "thrown", null, "1W6", false],
  ["Chill touch 1d6", "Chill touch", "touch", null, "1d6", false],
  ["Acid ranged touch 1d3", "Acid", "touch", null, "1d3", false],
  ["R2D2's zap", "R2D2's zap", "melee", null, "", false],
])("the attack %j", (typed, name, type, toHit, dice, hasMore) => {
  expect(readAttack(typed)).toEqual({ name, type, toHit, dice, hasMore });
});

test("a number joins the one that ends a formula", () => {
  const sums = [addToFormula("1d4+3", -3), addToFormula("1d4", -2), addToFormula("1d4-1", 3), addToFormula("1d4*2", 1)];
  expect(sums).toEqual(["1d4", "1d4-2", "1d4+2", "1d4*2+1"]);
});

test.each([
  ["Climb 4", "Climb", "str", "4"],
  ["Sailing (Wis) 2", "Sailing", "wis", "2"],
  ["Knowledge (nature)", "Knowledge (nature)", "int", "0"],
])("the skill %j", (typed, name, ability, ranks) => {
  expect(readSkill(typed)).toEqual({ name, ability, ranks });
});

test.each([
  ["Torch ×3, 1 lb", "Torch", "3", "1"],
  ["20 arrows 0.15", "arrows", "20", "0.15"],
  ["50 ft rope (10 lbs.)", "50 ft rope", "1", "10"],
  ["Torch x 3", "Torch", "3", "0"],
  ["Axe 6", "Axe", "1", "6"],
  ["Dagger +1", "Dagger +1", "1", "0"],
])("the gear %j", (typed, name, quantity, weight) => {
  expect(readGear(typed)).toEqual({ name, quantity, weight });
});

test("the load follows Strength", () => {
  const heavy = [null, -5, 0, 3, 5, 6, 10].map((strength) => loadOf(strength, 0).limits.heavy);
  expect(heavy).toEqual([0, 10, 100, 230, 400, 520, 1600]);
  expect([33, 34, 66, 67, 100, 101].map((weight) => loadOf(0, weight).level).join()).toBe(
    "light,medium,medium,heavy,heavy,over",
  );
});
