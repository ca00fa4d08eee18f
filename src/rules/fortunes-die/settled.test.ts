import fc from "fast-check";
import { expect, test } from "vitest";
import type { Entry } from "../ledger";
import { KEPT_ENTRIES, settledKeys } from "./settled";
import { tally, type Change } from "./tally";

const NOW = 1e10;
const USUAL = { time: 0, by: "", label: "", amount: 1, origin: "", bases: [0, 0, 0, 0, 0, 0], bonuses: [], level: 1 };

/** These entries, under the keys "s0", "s1"..., and then as many that change nothing as are always kept. */
function ledgerOf(entries: Partial<Entry & Change>[], time = 0): Record<string, Entry & Change> {
  const all = [...entries, ...Array.from({ length: KEPT_ENTRIES }, () => ({ reason: "d20Heal", amount: 0 }))];
  return Object.fromEntries(
    all.map((one, seq) => [`s${seq}`, { ...USUAL, ability: "", reason: "", seq, time, ...one }]),
  );
}

const [hurt, heal, level] = [{ reason: "d20Hurt" }, { reason: "d20Heal" }, { reason: "d20Level" }];

test("wounds that have healed are settled, even under a lasting drain; levels and open wounds are not", () => {
  const drain = { reason: "d20Drain", ability: "str" } as const;
  const ledger = ledgerOf([hurt, heal, level, drain, hurt, hurt, heal, heal, hurt]);
  expect(settledKeys(ledger, NOW).toSorted()).toEqual(["s0", "s1", "s4", "s5", "s6", "s7"]);
});

test("nothing from the last week is settled", () => {
  expect(settledKeys(ledgerOf([hurt, heal], NOW - 6 * 86_400_000), NOW)).toEqual([]);
});

test("a ledger gives the same numbers without its settled entries", () => {
  const reasons = "Hurt Heal Heal Damage Drain Rest BedRest Restoration Bonus Reduction End Level Point Death".split(
    " ",
  );
  const entry = fc.record({
    reason: fc.constantFrom(...reasons.map((reason) => `d20${reason}`)),
    ability: fc.constantFrom("str" as const, "con" as const),
    amount: fc.integer({ min: 0, max: 7 }),
    origin: fc.nat(9).map((index) => `s${index}`),
    bases: fc.array(fc.integer({ min: -5, max: 2 }), { minLength: 6, maxLength: 6 }),
  });
  const undoes = fc.array(fc.tuple(fc.nat(30), fc.nat(60)), { maxLength: 5 });
  const property = fc.property(fc.array(entry, { maxLength: 30, size: "max" }), undoes, (entries, undone) => {
    const ledger = ledgerOf(entries);
    for (const [at, later] of undone) {
      ledger[`s${at}-undo`] = { ...USUAL, ability: "", reason: "undo", seq: at + later + 0.5 };
    }
    const settled = settledKeys(ledger, NOW);
    const rest = Object.fromEntries(Object.entries(ledger).filter(([key]) => !settled.includes(key)));
    expect({ ...tally(rest), answered: null }).toEqual({ ...tally(ledger), answered: null });
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
