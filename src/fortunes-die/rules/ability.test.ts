import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Entry } from "../../ledger/rules/entries";
import { ABILITIES, abilityScore, bonusPoints, byAbility, type Ability } from "./ability";
import { attackCheck, bonusOf, chanceOf, damageCheck, saveCheck } from "./checks";
import { basesOf, statsOf, type Build, type Stats } from "./stats";
import { tally, type Change } from "./tally";

type Bases = Partial<Record<Ability, number | null>>;

function build(bases: Bases, hitDice: number[]): Build {
  const abilities = byAbility((ability) => ({ base: ability in bases ? (bases[ability] ?? null) : 0, bonus: 0 }));
  const baseSaves = { fortitude: 4, reflex: 1, will: 1 };
  return { abilities, hitDice, baseAttack: 4, baseDefense: 10, baseSaves, skillRate: 2 };
}

const brann = (bases: Bases = {}) =>
  build({ str: 3, dex: 1, con: 2, int: 0, wis: -1, cha: 1, ...bases }, [10, 6, 5, 7]);

/** A reason without its prefix, an amount, an ability, and the key of the step that it ends. Keys are "s0", "s1"... */
type Step = [reason: string, amount?: number, ability?: Ability, origin?: string];

function ledgerOf(sheet: Build, steps: Step[]): Record<string, Entry & Change> {
  const then = { bases: Object.values(basesOf(sheet)), bonuses: [], level: sheet.hitDice.length };
  return Object.fromEntries(
    steps.map(([reason, amount = 0, ability = "", origin = ""], seq) => [
      `s${seq}`,
      { ...then, seq, time: 0, by: "", label: "", reason: `d20${reason}`, amount, ability, origin },
    ]),
  );
}

const after = (sheet: Build, ...steps: Step[]): Stats => statsOf(sheet, tally(ledgerOf(sheet, steps)));
/** How things stand after each step. */
const along = (sheet: Build, ...steps: Step[]): Stats[] =>
  steps.map((_, at) => after(sheet, ...steps.slice(0, at + 1)));
const str = ({ scores }: Stats) => (scores.str.crippled ? "CRIPPLED" : scores.str.modifier);
const hp = (stats: Stats) => `${stats.hp.value}/${stats.hp.max}`;
const conditions = (stats: Stats) => [...new Set(stats.conditions.map(({ id }) => id))];
const fortitude = (stats: Stats) => bonusOf(saveCheck(brann(), stats, "fortitude"));

describe("worked examples", () => {
  test("Brann's numbers", () => {
    const sheet = brann();
    const stats = after(sheet);
    const types = ["melee", "ranged", "touch", "thrown"] as const;
    expect(types.map((type) => bonusOf(attackCheck(sheet, stats, type)))).toEqual([7, 5, 5, 5]);
    expect(types.map((type) => bonusOf(damageCheck(stats, type)))).toEqual([3, 0, 0, 3]);
    const saves = (["fortitude", "reflex", "will"] as const).map((save) => bonusOf(saveCheck(sheet, stats, save)));
    expect(saves).toEqual([6, 2, 2]);
    expect(stats).toMatchObject({ hp: { max: 36 }, initiative: -1, defense: { aware: 11, unaware: 10 } });
  });

  test("loss past CRIPPLED is discarded", () => {
    const all = along(brann(), ["Damage", 8, "str"], ["Damage", 1, "str"], ["Damage", 11, "str"], ["Rest", 1]);
    expect(all.map(str)).toEqual([-5, "CRIPPLED", "CRIPPLED", -5]);
    expect(all.map(conditions)).toEqual([[], ["paralyzed"], ["paralyzed"], []]);
    expect(all.map(({ scores }) => scores.str.damage)).toEqual([8, 9, 9, 8]);
    expect(all.map((stats) => bonusOf(attackCheck(brann(), stats, "melee")))).toEqual([-1, -1, -1, -1]);
  });

  test("drain displaces damage, and outlasts rest", () => {
    const all = along(brann(), ["Damage", 20, "str"], ["Drain", 2, "str"], ["Rest", 7], ["Rest", 30]);
    expect(all.map(str)).toEqual(["CRIPPLED", "CRIPPLED", 1, 1]);
    expect(all[1]?.scores.str).toMatchObject({ damage: 7, drain: 2 });
  });

  test("damage, drain and a reduction each end in their own way", () => {
    const harm: Step[] = [
      ["Damage", 2, "str"],
      ["Drain", 1, "str"],
      ["Reduction", 2, "str"],
    ];
    const all = along(brann(), ...harm, ["End", 0, "str", "s2"], ["Rest", 2], ["Restoration", 1, "str"]);
    expect(all.slice(2).map(str)).toEqual([-2, 0, 2, 3]);
  });

  test("a reduction cripples but leaves room for damage", () => {
    const all = along(brann(), ["Reduction", 9, "str"], ["Damage", 2, "str"], ["End", 0, "str", "s0"]);
    expect(all.map(str)).toEqual(["CRIPPLED", "CRIPPLED", 1]);
    expect(all[1]?.scores.str.damage).toBe(2);
  });

  test("a day in bed heals 2 on each ability", () => {
    const { scores } = after(brann(), ["Damage", 3, "str"], ["Damage", 1, "dex"], ["BedRest", 1]);
    expect([scores.str.damage, scores.dex.damage]).toEqual([1, 0]);
  });

  test("hit points follow Constitution", () => {
    const all = along(brann(), ["Hurt", 10], ["Damage", 3, "con"], ["Rest", 1], ["BedRest", 1]);
    expect(all.map(hp)).toEqual(["26/36", "14/24", "18/28", "26/36"]);
    expect(all.map(fortitude)).toEqual([6, 3, 4, 6]);
  });

  test("death waits for the GM, then stays", () => {
    const harm: Step[] = [["Damage", 7, "con"], ["Damage", 1, "con"], ["Death"]];
    const all = along(brann(), ...harm, ["BedRest", 9], ["Restoration", 9, "con"]);
    expect(all.map(conditions)).toEqual([[], ["dying"], ["dead"], ["dead"], ["dead"]]);
    expect(all.map(({ scores, hp: { max } }) => [scores.con.modifier, max])).toEqual(all.map(() => [-5, 8]));
  });

  test("Wren keeps 1 hit point for each Hit Die", () => {
    const wren = build({}, [4, 1, 3]);
    expect([0, 1, 2, 5].map((lost) => after(wren, ["Damage", lost, "con"]).hp.max)).toEqual([8, 5, 3, 3]);
  });

  test("each level gives at least 1 hit point", () => {
    expect(after(build({ con: -2 }, [8, 1, 2])).hp.max).toBe(6 + 1 + 1);
  });

  test("without Constitution: nonliving, +0 and not dead", () => {
    const stats = after(brann({ con: null }), ["Damage", 4, "con"]);
    expect([conditions(stats), stats.hp.max, fortitude(stats)]).toEqual([["nonliving"], 28, 4]);
    expect(stats.scores.con).toMatchObject({ modifier: 0, crippled: false, damage: 0 });
  });

  test.each([
    ["dex", ["paralyzed", "failsReflex"], ["paralyzed", "failsReflex"]],
    ["str", ["paralyzed"], ["forceless"]],
    ["int", ["coma", "mindless"], ["mindless"]],
    ["wis", ["coma", "mindless"], ["inanimate"]],
    ["cha", ["noVolition", "failsWill"], ["inanimate"]],
  ] as const)("%s CRIPPLED gives %j, and lacking it %j", (ability, crippled, lacking) => {
    expect(conditions(after(brann(), ["Damage", 20, ability]))).toEqual(crippled);
    expect(conditions(after(brann({ [ability]: null })))).toEqual(lacking);
  });

  test("Wisdom and Charisma are lacked together", () => {
    for (const bases of [{ wis: null }, { cha: null }])
      expect(basesOf(brann(bases))).toMatchObject({ wis: null, cha: null });
  });

  test("a condition with two causes outlasts one", () => {
    const stats = after(brann(), ["Damage", 9, "str"], ["Damage", 7, "dex"], ["LesserRestoration", 9, "str"]);
    expect([str(stats), conditions(stats)]).toEqual([3, ["paralyzed", "failsReflex"]]);
  });

  test("skill points follow only permanent Intelligence", () => {
    const points = (...steps: Step[]) => after(brann({ int: 2 }), ...steps).skillPoints;
    const changed = ["Damage", "Bonus", "Drain"].map((reason) => points([reason, 3, "int"]));
    expect([points(), ...changed, points(["Drain", 9, "int"])]).toEqual([16, 16, 16, 4, 4]);
  });

  test("every fourth level brings a bonus point", () => {
    expect([3, 4, 8, 20].map(bonusPoints)).toEqual([0, 1, 2, 5]);
    const levels = Array.from({ length: 5 }, (): Step => ["Level", 5, "str"]);
    expect(along(brann(), ...levels).map(str)).toEqual([3, 3, 3, 4, 4]);
  });

  test("5 Hit Dice and 30 hit points lose 10 with 2 Constitution, and never go below 5", () => {
    const sheet = build({}, [6, 6, 6, 6, 6]);
    const all = along(sheet, ["Damage", 2, "con"], ["Rest", 2], ["Drain", 50, "con"]);
    expect(all.map(hp)).toEqual(["20/20", "30/30", "5/5"]);
  });

  test("the chance to reach a DC", () => {
    expect([0, 6, 15, 25, 26].map((dc) => chanceOf(5, dc))).toEqual([100, 100, 55, 5, 0]);
  });
});

describe("abilityScore", () => {
  test.each([
    [{ base: 3, damage: 2, drain: 1, temporary: [] }, 0, false],
    [{ base: 3, temporary: [2, -1] }, 4, false],
    [{ base: -5 }, -5, false],
    [{ base: -5, damage: 1 }, -5, true],
    [{ base: -5, damage: 40 }, -5, true],
    [{ base: null, damage: 9, drain: 9, temporary: [-9] }, 0, false],
  ])("%j is %i", (parts, modifier, crippled) => {
    expect(abilityScore(parts)).toEqual({ modifier, crippled });
  });

  test.each([
    { damage: -1 },
    { drain: 1.5 },
    { damage: "" },
    { base: undefined },
    { temporary: 2 },
    { temporary: [NaN] },
  ])("refuses %j", (bad) => expect(() => abilityScore({ base: 1, ...bad } as never)).toThrow(/must be/));
});

describe("whatever has happened", () => {
  const ability = fc.constantFrom(...ABILITIES);
  const amount = fc.integer({ min: 1, max: 12 });
  const reasons = [
    "Damage",
    "Drain",
    "Reduction",
    "Bonus",
    "Rest",
    "Restoration",
    "LesserRestoration",
    "Hurt",
    "Level",
  ];
  const steps = fc.array(fc.tuple(fc.constantFrom(...reasons), amount, ability), { maxLength: 12 });
  const bases = fc.dictionary(ability, fc.option(fc.integer({ min: -5, max: 8 })));
  const expectAlways = (claim: (sheet: Build, past: Step[], ability: Ability, amount: number) => void) =>
    fc.assert(fc.property(bases.map(brann), steps, ability, amount, claim), { seed: 20, numRuns: 300 });

  test("no modifier is below -5, and no Hit Die is worth less than 1", () => {
    expectAlways((sheet, past) => {
      const stats = after(sheet, ...past);
      for (const { modifier } of Object.values(stats.scores)) expect(modifier).toBeGreaterThanOrEqual(-5);
      expect(stats.hp.max).toBeGreaterThanOrEqual(stats.level);
    });
  });

  test("ending a reduction restores exactly, whatever came in between", () => {
    const withoutKeys = ({ scores, ...rest }: Stats) => [
      rest,
      ABILITIES.map((id) => ({ ...scores[id], temporary: 0 })),
    ];
    expectAlways((sheet, past, id, size) => {
      const ended = after(sheet, ["Reduction", size, id], ...past, ["End", 0, id, "s0"]);
      expect(withoutKeys(ended)).toEqual(withoutKeys(after(sheet, ...past)));
    });
  });

  test("neither rest nor lesser restoration touches drain or a temporary change", () => {
    const lasting = ({ scores }: Stats) => ABILITIES.map((id) => [scores[id].drain, scores[id].temporary]);
    expectAlways((sheet, past, id, size) => {
      const rested = after(sheet, ...past, ["Rest", size], ["BedRest", size], ["LesserRestoration", size, id]);
      expect(lasting(rested)).toEqual(lasting(after(sheet, ...past)));
    });
  });

  test("undoing an entry gives what would have been without it", () => {
    expectAlways((sheet, past, id, size) => {
      const { s0: first, ...later } = ledgerOf(sheet, [["Damage", size, id], ...past]);
      expect(first && tally({ ...later, s0: first, "s0-undo": first })).toEqual(tally(later));
    });
  });

  test("raising a score later does not bring back discarded loss", () => {
    const ledger = ledgerOf(brann(), [["Damage", 20, "str"]]);
    expect(str(statsOf(brann({ str: 5 }), tally(ledger)))).toBe(-4);
  });
});
