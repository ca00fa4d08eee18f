import { numberedSteps, stepKey, type Ledger } from "../../../ledger/rules/entries";
import { isBetter } from "../development/growth";
import type { Change, FortuneLedger, RecordedRoll } from "./entry";
import type { Tally } from "./tally";

/** The keys of the steps of Fortune bought for the roll at a key, and the key of the next. */
export const fortuneSteps = (ledger: Ledger, key: string) =>
  numberedSteps(ledger, (count) => stepKey(key, "fortune", count));

/** A recorded roll with the Fortune bought for it since; null if the key holds none. */
export function rollAt(ledger: FortuneLedger, key: string): RecordedRoll | null {
  const roll = ledger[key]?.roll;
  return roll ? { ...roll, fortune: roll.fortune + fortuneSteps(ledger, key).active.length } : null;
}

/** Past this many entries, which few sessions reach, a roll is recorded only if it adds something. */
const LONG_SESSION = 100;
const RECENT_MS = 10 * 60_000;

/** Whether a roll need not be recorded: it is free and unremarkable, and its items were in play a moment ago. */
export function isRoutine(entries: number, state: Tally, change: Partial<Change>, now: number): boolean {
  const { drama, uses = [], touched = [], evidence = [], roll, replyTo, offer } = change;
  if (entries <= LONG_SESSION || drama || uses.length || replyTo || offer || state.restingSince !== null) return false;
  if (roll && (roll.note || Math.abs(roll.fortune) > 2)) return false;
  return (
    touched.every((item) => state.used.has(item) && now - (state.lastInPlay.get(item) ?? 0) < RECENT_MS) &&
    evidence.every((one) => {
      const best = state.evidence.get(one.item);
      return best && !isBetter(one, best);
    })
  );
}
