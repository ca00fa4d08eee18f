import { activeLines } from "../../../ledger/rules/entries";
import type { FortuneLedger, Session } from "./entry";

const HOUR_MS = 3_600_000;
/** How long past its planned hours a session still counts as being played. */
const OVERRUN_HOURS = 3;

/** Every sheet asks about every character, and a ledger object is made anew whenever it changes. */
const sessions = new WeakMap<FortuneLedger, Session | null>();

/** The last game session that an actor took part in. */
export function sessionOf(ledger: FortuneLedger): Session | null {
  if (!sessions.has(ledger)) {
    sessions.set(ledger, activeLines(ledger).findLast(([, { session }]) => session)?.[1].session ?? null);
  }
  return sessions.get(ledger) ?? null;
}

export const isUnderWay = ({ began, hours }: Session, now: number): boolean =>
  now < began + (hours + OVERRUN_HOURS) * HOUR_MS;
