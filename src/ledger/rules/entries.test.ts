import fc from "fast-check";
import { expect, test } from "vitest";
import { planCompaction, seqKeeping } from "./compaction";
import { activeEntries, causeOf, COMPACTION_MARGIN, isClosed, nextSeq, stepKey, undoKey, type Entry } from "./entries";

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

test("what a client that is a little behind may undo or add is not compacted by another", () => {
  const KEPT = 30;
  const ledgerOf = (length: number) =>
    Object.fromEntries(Array.from({ length }, (_, index) => [`entry${index + 1}`, entry(index + 1)]));
  for (let length = 1; length < 2 * KEPT; length++) {
    const behind = ledgerOf(length);
    const ahead = ledgerOf(length + COMPACTION_MARGIN);
    const seq = seqKeeping(ahead, KEPT);
    const { deleted = {} } = planCompaction(ahead, seq, () => false) ?? {};
    const open = Object.keys(behind).filter((key) => !isClosed(behind, key, KEPT));
    expect(open).toHaveLength(Math.min(length, KEPT - COMPACTION_MARGIN));
    expect(open.filter((key) => key in deleted)).toEqual([]);
    expect(nextSeq(behind)).toBeGreaterThanOrEqual(seq);
  }
});
