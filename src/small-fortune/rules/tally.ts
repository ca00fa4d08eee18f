import { isUndone, standingLines, type Entry, type Ledger, type Line } from "../../ledger/rules/entries";
import type { Wound } from "./damage";
import { addBought, boughtBy, NOTHING_BOUGHT, type Bought } from "./development/bought";
import { grow, newGrowth, type Growth, type GrowthChange } from "./development/growth";

/** The most Drama or Development Points that one entry may move. */
export const MAX_POINTS = 999;

/** Something an item did that may make it eligible for development. The GM says whether it was significant. */
export interface Evidence {
  item: string;
  /** The roll's rank and pool; null for an invoked Connection. */
  rank: number | null;
  pool: number | null;
  /** Whether the roll was kept from its own player. */
  blind: boolean;
}

/** Everything one action changes on a Small Fortune actor. */
export interface Change extends GrowthChange {
  drama: number;
  development: number;
  /** The session's Drama allowance, where this entry sets it. */
  allowance: number | null;
  /** Gives back every spent use, before this entry's own are counted. */
  recharge: boolean;
  uses: { item: string; count: number }[];
  /** Items that were in play. */
  touched: string[];
  /** Stuff that is lost for good, and Traits that were traded in. */
  lost: string[];
  evidence: Evidence[];
  /** The id of the request that a roll answers. */
  replyTo: string;
  wounds: Wound[];
  /** Changes to earlier wounds; null leaves that part as it is, and level 0 heals. */
  mends: { id: string; level: number | null; name: string | null; confirmed: boolean | null }[];
}

export interface Tally extends Growth {
  /** Below 0 only when an award is undone after it was spent. */
  drama: number;
  development: number;
  allowance: number;
  /** Spent uses by item id. */
  spent: Map<string, number>;
  /** When each item was last in play. */
  lastInPlay: Map<string, number>;
  lost: Set<string>;
  /** By item, what its advances come to. */
  bought: Map<string, Bought>;
  wounds: Wound[];
}

/** The entries that count. The latest opening balance comes first, then the start of play that it leads up to. */
function counting(ledger: Ledger<Entry & Change>): Line<Entry & Change>[] {
  const lines = standingLines(ledger);
  const opening = lines.findLast(([, { reason }]) => reason === "opening");
  const isHead = ({ reason, seq }: Entry) =>
    reason === "opening" || (reason === "session" && seq <= (opening?.[1].seq ?? 0) + 1);
  const session = lines.findLast(([, entry]) => isHead(entry) && entry.reason === "session");
  const folded = new Set(opening?.[1].carried?.folded);
  const rest = lines.filter(([key, entry]) => !isHead(entry) && !folded.has(key));
  return [opening, session, ...rest].filter((line) => !!line);
}

export function tally(ledger: Ledger<Entry & Change>): Tally {
  const state: Tally = {
    ...newGrowth(),
    drama: 0,
    development: 0,
    allowance: 0,
    spent: new Map(),
    lastInPlay: new Map(),
    lost: new Set(),
    bought: new Map(),
    wounds: [],
  };
  const wounds = new Map<string, Wound>();
  for (const [key, entry] of counting(ledger)) {
    if (entry.reason === "creation" && state.finished) continue;
    grow(state, entry, key);
    state.drama += entry.drama;
    state.development += entry.development;
    state.allowance = entry.allowance ?? state.allowance;
    if (entry.recharge) state.spent.clear();
    for (const { item, count } of entry.uses) state.spent.set(item, Math.max(0, (state.spent.get(item) ?? 0) + count));
    for (const { item, time } of entry.carried?.inPlay ?? []) state.lastInPlay.set(item, time);
    for (const item of entry.touched) state.lastInPlay.set(item, entry.time);
    for (const item of entry.lost) state.lost.add(item);
    for (const { item, ...bought } of entry.carried?.bought ?? []) state.bought.set(item, bought);
    const { advance } = entry;
    if (advance)
      state.bought.set(advance.item, addBought(state.bought.get(advance.item) ?? NOTHING_BOUGHT, boughtBy(advance), 1));
    for (const wound of entry.wounds) wounds.set(wound.id, wound);
    for (const { id, level, name, confirmed } of entry.mends) {
      const old = wounds.get(id);
      if (!old) continue;
      // A wound that changes level goes to the back of its new row, so it never pushes another out of its box.
      if (level !== null) wounds.delete(id);
      if (level === 0) continue;
      wounds.set(id, {
        ...old,
        level: level ?? old.level,
        name: name ?? old.name,
        confirmed: confirmed ?? old.confirmed,
      });
    }
  }
  // A Trait whose purchase is undone is gone with that one write, even before its item has been deleted.
  for (const [key, { advance }] of Object.entries(ledger)) {
    if (advance?.insteadOf && isUndone(ledger, key)) state.lost.add(advance.item);
  }
  state.wounds = [...wounds.values()];
  return state;
}
