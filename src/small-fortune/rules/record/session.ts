import { activeLines } from "../../../ledger/rules/entries";
import type { FortuneLedger, Session } from "./entry";

const HOUR_MS = 3_600_000;
/** How long past its planned hours a session still counts as being played. */
const OVERRUN_HOURS = 3;

/** The last game session that an actor took part in. */
export const sessionOf = (ledger: FortuneLedger): Session | null =>
  activeLines(ledger).findLast(([, { session }]) => session)?.[1].session ?? null;

export const isUnderWay = ({ began, hours }: Session, now: number): boolean =>
  now < began + (hours + OVERRUN_HOURS) * HOUR_MS;
