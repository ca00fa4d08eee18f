import type { Entry, Ledger } from "../../ledger/rules/entries";
import { accepted } from "../../ledger/rules/turns";
import { openingOf } from "../rules/compaction";
import { tally, type Change } from "../rules/tally";

type Entries = Ledger<Entry & Change>;

const NOTHING = { ...openingOf({}), seq: 0, time: 0, by: "", label: "", reason: "opening" };

/**
 * An unlinked token has its base actor's Drama as it stands, but nothing else that befell that actor. Gifts stay lines
 * of its history, and all the rest of that Drama is its opening balance.
 */
export function ownLedger(stored: Entries, base: Entries): Entries {
  const isGift = (id: string) =>
    ["award", "adjusted", "undo"].includes(base[id]?.reason ?? "") && !base[id]?.uses.length;
  const own = accepted(stored, (id) => !(id in base) || isGift(id));
  const { drama, allowance } = tally(accepted(base));
  const rest = drama - tally(accepted(base, isGift)).drama;
  return rest || allowance ? { opening: { ...NOTHING, drama: rest, allowance }, ...own } : own;
}
