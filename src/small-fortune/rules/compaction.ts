import { inOrder, type Entry, type Ledger } from "../../ledger/rules/entries";
import { tally, type Change } from "./tally";

/** So many entries after a start of play, nothing that concerns what it closed can still be on its way. */
const SETTLED_AFTER = 10;

/** The key of the latest start of play before which everything has settled, if there is anything there to fold. */
export function compactionPoint(ledger: Ledger): string | undefined {
  const entries = inOrder(ledger).slice(0, -SETTLED_AFTER);
  const index = entries.findLastIndex(({ reason }) => reason === "session");
  return index > 1 ? entries[index]?.key : undefined;
}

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
    replyTo: "",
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
      bought: [...state.bought].map(([item, bought]) => ({ item, ...bought })),
      folded: [],
    },
  };
}
