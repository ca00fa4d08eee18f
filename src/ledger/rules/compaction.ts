// Compaction keeps a ledger short: it replaces the oldest entries with one opening balance.

import { answersTo, COMPACTION_MARGIN, inOrder, isUndone, linesUnder, type Entry, type Ledger } from "./entries";

/** The `seq` before which all but the newest `kept` entries lie; 0 if there are no more than those. */
export const seqKeeping = (ledger: Ledger, kept: number): number =>
  Object.keys(ledger).length > kept + 1 ? (inOrder(ledger).at(-kept)?.seq ?? 0) : 0;

/** The `seq` of the latest start of play that is well behind us, or 0. A new start compacts what came before it. */
export const seqOfEarlierStart = (ledger: Ledger): number =>
  inOrder(ledger)
    .slice(0, -COMPACTION_MARGIN)
    .findLast(({ key, reason }) => reason === "session" && !isUndone(ledger, key))?.seq ?? 0;

/**
 * What compacting the entries before `seq` involves, or null if there is nothing to gain: the entries that the opening
 * balance must sum up, and the keys to delete. An entry that waits for an answer stays, with its answers.
 */
export function planCompaction<E extends Entry>(ledger: Ledger<E>, seq: number, needsAnswer: (entry: E) => boolean) {
  const lines = Object.entries(ledger);
  const old = lines.filter(([, entry]) => entry.seq < seq);
  // An answer that stays may yet be undone, and the entry then waits again.
  const isSettled = (key: string) => answersTo(ledger, key).active.some((answer) => (ledger[answer]?.seq ?? 0) < seq);
  const waiting = old.filter(([key, entry]) => needsAnswer(entry) && !isUndone(ledger, key) && !isSettled(key));
  const staying = new Set(waiting.flatMap(([key]) => linesUnder(ledger, key).map(([step]) => step)));
  const deleted = old.filter(([key]) => !staying.has(key));
  const isOutdated = lines.some(([, entry]) => entry.reason === "opening" && entry.seq >= seq);
  if (isOutdated || deleted.every(([, { reason }]) => reason === "opening")) return null;
  const undoes = lines.filter(([, { reason }]) => reason === "undo");
  return {
    summed: Object.fromEntries([...old, ...undoes]) as Ledger<E>,
    deleted: Object.fromEntries(deleted) as Ledger<E>,
  };
}
