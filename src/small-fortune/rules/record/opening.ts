import type { Change, FortuneLedger } from "./entry";
import { sessionOf } from "./session";
import { tally } from "./tally";

/** The fields of one entry that sums up a whole ledger: replayed alone, it gives the same state. */
export function openingOf(ledger: FortuneLedger): Change {
  const state = tally(ledger);
  const { drama, development, allowance, wounds, finished, waived } = state;
  return {
    note: "",
    drama,
    development,
    session: sessionOf(ledger),
    gift: null,
    allowance,
    refill: false,
    recharge: false,
    uses: [...state.spent].filter(([, count]) => count).map(([item, count]) => ({ item, count })),
    touched: [],
    lost: [...state.lost],
    evidence: [...state.evidence.values()],
    roll: null,
    exchange: null,
    featPoints: 0,
    replyTo: "",
    hit: null,
    offer: null,
    wounds,
    woundEdits: [],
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
      progress: state.progress,
      bought: [],
      inPlay: [...state.lastInPlay].map(([item, time]) => ({ item, time })),
    },
  };
}

/** What an unlinked NPC or object takes from its base actor: that actor's Drama as it is now, and no wound or use. */
export function inheritedDrama(base: FortuneLedger): FortuneLedger {
  const { drama, allowance } = tally(base);
  if (!drama && !allowance) return {};
  const entry = { seq: 0, time: 0, by: "", label: "", whisper: [], blind: false };
  return { opening: { ...openingOf({}), ...entry, reason: "opening", drama, allowance } };
}
