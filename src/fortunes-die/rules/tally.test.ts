import fc from "fast-check";
import { expect, test } from "vitest";
import { planCompaction, seqKeeping } from "../../ledger/rules/compaction";
import { isClosed, undoKey } from "../../ledger/rules/entries";
import { ABILITIES } from "./ability";
import { carriedBy, tally, type D20Entry } from "./tally";

const REASONS =
  "Damage Drain Reduction Bonus End Restoration LesserRestoration Level Point Hurt Heal Rest BedRest Death Dealt";

const step = fc.record({
  reason: fc.constantFrom("undo", ...REASONS.split(" ").map((name) => `d20${name}`)),
  ability: fc.constantFrom(...ABILITIES.slice(0, 3)),
  amount: fc.integer({ min: 0, max: 9 }),
  /** How many steps back lies the one that it ends or undoes. */
  back: fc.integer({ min: 1, max: 12 }),
  bases: fc.array(fc.option(fc.integer({ min: -5, max: 5 })), { minLength: 6, maxLength: 6 }),
  bonuses: fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 6, maxLength: 6 }),
});

test("a ledger that is compacted at every write gives the numbers of the full replay", () => {
  let compactions = 0;
  const property = fc.property(fc.array(step, { minLength: 20, maxLength: 80, size: "max" }), (steps) => {
    const full: Record<string, D20Entry> = {};
    let short: Record<string, D20Entry> = {};
    for (const [index, { back, ...fields }] of steps.entries()) {
      const origin = `s${index - back}`;
      if (fields.reason === "undo" && (!(origin in short) || isClosed(short, origin))) continue;
      const key = fields.reason === "undo" ? undoKey(origin) : `s${index}`;
      if (key in short) continue;
      const entry = { ...fields, origin, seq: index + 1, level: 3, label: "", carried: null } as D20Entry;
      full[key] = entry;
      short = { ...short, [key]: entry };
      const seq = seqKeeping(short, 6);
      const plan = planCompaction(short, seq, ({ reason }) => reason === "d20Dealt");
      if (plan) {
        compactions += 1;
        short = Object.fromEntries(Object.entries(short).filter(([stored]) => !(stored in plan.deleted)));
        short[`opening${seq}`] = { ...entry, reason: "opening", seq, carried: carriedBy(plan.summed) };
      }
      expect({ ...tally(short), answered: null }).toEqual({ ...tally({ ...full }), answered: null });
    }
  });
  fc.assert(property, { seed: 20, numRuns: 150 });
  expect(compactions).toBeGreaterThan(1000);
});
