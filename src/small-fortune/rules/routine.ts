import { isBetter } from "./development/growth";
import type { Change, Tally } from "./tally";

/** A ledger longer than this, which few sessions reach, stops taking entries that tell nothing new. */
const LONG_LEDGER = 100;
const RECENT_MS = 10 * 60_000;

/** Whether a roll need not be recorded: it is free, proves nothing more, and its items were in play a moment ago. */
export function isRoutine(entries: number, state: Tally, change: Partial<Change>, now: number): boolean {
  const { drama, uses = [], touched = [], evidence = [] } = change;
  if (entries <= LONG_LEDGER || drama || uses.length || state.restingSince !== null) return false;
  return (
    touched.every((item) => state.used.has(item) && now - (state.lastInPlay.get(item) ?? 0) < RECENT_MS) &&
    evidence.every((proof) => {
      const best = state.evidence.get(proof.item);
      return best && !isBetter(proof, best);
    })
  );
}
