import type { Entry, Ledger } from "../ledger";
import { tally, type Change } from "./tally";

export const DRAMA_PER_HOUR = 8;
export const MAX_HOURS = 24;

export const allowanceFor = (hours: number): number => Math.floor(hours * DRAMA_PER_HOUR);

/** One entry that stands for a whole ledger: replayed alone, it gives the same state. */
export function openingOf(ledger: Ledger<Entry & Change>): Change {
  const state = tally(ledger);
  const { drama, development, allowance, wounds, finished, waived } = state;
  return {
    drama,
    development,
    allowance,
    recharge: false,
    uses: [...state.spent].filter(([, count]) => count).map(([item, count]) => ({ item, count })),
    touched: [],
    lost: [...state.lost],
    evidence: [...state.evidence.values()],
    wounds,
    mends: [],
    advance: null,
    ruling: {
      eligible: [...state.eligible.values()],
      prices: [...state.prices].map(([item, points]) => ({ item, points })),
    },
    carried: {
      finished,
      waived,
      resting: state.restingSince !== null,
      used: [...state.used],
      inPlay: [...state.lastInPlay].map(([item, time]) => ({ item, time })),
      folded: Object.keys(ledger),
    },
  };
}
