import fc from "fast-check";
import { expect, test } from "vitest";
import type { Entry } from "../../../ledger/rules/entries";
import type { Change } from "./entry";
import { openingOf } from "./opening";
import { tally } from "./tally";

const item = fc.constantFrom("a", "b", "c");
const few = <T>(one: fc.Arbitrary<T>) => fc.array(one, { maxLength: 2 });
const evidence = fc.record({ item, rank: fc.nat(10), pool: fc.nat(3), blind: fc.boolean() });
const change = fc.record({
  reason: fc.constantFrom("roll", "roll", "award", "goal", "downtime", "creation"),
  drama: fc.integer({ min: -3, max: 3 }),
  development: fc.integer({ min: -1, max: 2 }),
  recharge: fc.boolean(),
  uses: few(fc.record({ item, count: fc.integer({ min: 1, max: 2 }) })),
  touched: few(item),
  lost: few(item),
  evidence: few(evidence),
  wounds: few(fc.record({ id: item, level: fc.nat(5), name: item, item, confirmed: fc.boolean() })),
  woundEdits: few(fc.record({ id: item, level: fc.nat(2), name: item, confirmed: fc.boolean() })),
  ruling: fc.record({ eligible: few(evidence), prices: few(fc.record({ item, points: fc.nat(3) })) }),
});

const stamp = (seq: number) => ({ seq, time: seq, by: "", label: "", note: "" });

test("compacting at any point changes nothing, then or for later entries", () => {
  const property = fc.property(fc.array(change, { maxLength: 12 }), fc.nat(12), (changes, cut) => {
    const entries = changes.map((made, index): [string, Entry & Change] => [
      `k${index}`,
      { ...made, ...stamp(index + 1), allowance: null, advance: null, carried: null, replyTo: "" },
    ]);
    const opening = { ...openingOf(Object.fromEntries(entries.slice(0, cut))), ...stamp(cut + 1), reason: "opening" };
    const later = Object.fromEntries(entries.slice(cut));
    const [whole, compacted] = [tally(Object.fromEntries(entries)), tally({ opening, ...later })];
    const comparable = (state: typeof whole) => ({ ...state, restingSince: state.restingSince !== null });
    expect(comparable(compacted)).toEqual(comparable(whole));
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
