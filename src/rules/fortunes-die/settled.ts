import { inOrder, isUndone, type Entry, type Ledger } from "../ledger";
import { count, newTally, type Change, type Tally } from "./tally";

/** A history keeps at least this many lines, and every line of the last week. */
export const KEPT_ENTRIES = 100;
const KEPT_TIME = 7 * 24 * 60 * 60 * 1000;

const gist = (state: Tally): string => JSON.stringify({ ...state, answered: null });

/**
 * The keys of old entries that a ledger can lose with no change to any number: those that were undone, and each
 * stretch that ends as it began, such as wounds and their healing.
 */
export function settledKeys(ledger: Ledger<Entry & Change>, now: number): string[] {
  const state = newTally();
  const settled: string[] = [];
  /** The entries that are needed so far, each with the state that it starts from. */
  const needed: { key: string; from: string }[] = [];
  for (const entry of inOrder(ledger).slice(0, -KEPT_ENTRIES)) {
    if (entry.time > now - KEPT_TIME) break;
    if (isUndone(ledger, entry.key)) {
      settled.push(entry.key);
      continue;
    }
    needed.push({ key: entry.key, from: gist(state) });
    count(state, entry);
    const reached = gist(state);
    const start = needed.findIndex(({ from }) => from === reached);
    if (start >= 0) settled.push(...needed.splice(start).map(({ key }) => key));
  }
  return settled;
}
