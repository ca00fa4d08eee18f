import fc from "fast-check";
import { expect, test } from "vitest";
import { activeEntries, causeOf, nextSeq, stepKey, undoKey, type Entry } from "./entries";

const entry = (seq: number, time = 0): Entry => ({ seq, time, by: "", reason: "", label: "" });
const keys = (ledger: Record<string, Entry>) => activeEntries(ledger).map(({ key }) => key);

test("a step's key leads back to its card", () => {
  expect(stepKey("card", "")).toBe("card");
  expect(causeOf(stepKey("card", "fortune", 2))).toBe("card");
});

test("entries go by what their writers had seen, whatever their clocks say", () => {
  const ledger = { late: entry(2, 100), early: entry(1, 900) };
  expect(keys(ledger)).toEqual(["early", "late"]);
  expect([nextSeq({}), nextSeq(ledger)]).toEqual([1, 3]);
});

test("undoing a card voids its steps, even those that arrive later, and no other card", () => {
  const ledger = { card: entry(1), card2: entry(2), [undoKey("card")]: entry(3), "card-fortune-1": entry(4) };
  expect(keys(ledger)).toEqual(["card2"]);
});

test("undoing a step leaves its card and the other steps", () => {
  const steps = { card: entry(1), "card-fortune-1": entry(2), "card-fortune-10": entry(3) };
  expect(keys({ ...steps, [undoKey("card-fortune-1")]: entry(4) })).toEqual(["card", "card-fortune-10"]);
});

test("every client reads the same order, however the entries reached it", () => {
  const entries = fc.uniqueArray(fc.tuple(fc.stringMatching(/^[a-d]{1,3}$/), fc.nat(3), fc.nat(2)), {
    selector: ([key]) => key,
  });
  const property = fc.property(entries, (list) => {
    const pairs = list.map(([key, seq, time]) => [key, entry(seq, time)] as const);
    expect(keys(Object.fromEntries(pairs.toReversed()))).toEqual(keys(Object.fromEntries(pairs)));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
