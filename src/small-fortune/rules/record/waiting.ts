// What waits in a ledger: a hit for its answer, and an offer of Drama for the GM.

import { answersTo, isUndone, type Keyed } from "../../../ledger/rules/entries";
import type { Change, FortuneEntry, FortuneLedger } from "./entry";

export const needsAnswer = ({ hit, offer }: Partial<Change>): boolean => !!(hit ?? offer);

/** The answer that counts for the entry at a key, if there is one. */
export function answerTo(ledger: FortuneLedger, key: string): Keyed<FortuneEntry> | undefined {
  const [answer = ""] = answersTo(ledger, key).active;
  const entry = ledger[answer];
  return entry && { ...entry, key: answer };
}

export const isWaiting = (ledger: FortuneLedger, key: string): boolean =>
  needsAnswer(ledger[key] ?? {}) && !isUndone(ledger, key) && !answerTo(ledger, key);

/** The entries that wait, oldest first. They outlast a start of play and compaction. */
export const waitingEntries = (ledger: FortuneLedger): Keyed<FortuneEntry>[] =>
  Object.entries(ledger)
    .filter(([key]) => isWaiting(ledger, key))
    .map(([key, entry]) => ({ ...entry, key }))
    .sort((a, b) => a.seq - b.seq || (a.key < b.key ? -1 : 1));
