import { standing, type Entry, type Ledger } from "../ledger";
import type { Wound } from "./damage";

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
export interface Change {
  drama: number;
  development: number;
  /** The session's Drama allowance, where this entry sets it. */
  allowance: number | null;
  /** Gives back every spent use, before this entry's own are counted. */
  recharge: boolean;
  uses: { item: string; count: number }[];
  /** Items that were in play. */
  touched: string[];
  /** Stuff that is lost for good. */
  lost: string[];
  evidence: Evidence[];
  wounds: Wound[];
  /** Changes to earlier wounds; null leaves that part as it is, and level 0 heals. */
  mends: { id: string; level: number | null; name: string | null; confirmed: boolean | null }[];
}

export interface Tally {
  /** Below 0 only when an award is undone after it was spent. */
  drama: number;
  development: number;
  allowance: number;
  /** Spent uses by item id. */
  spent: Map<string, number>;
  /** When each item was last in play. */
  lastInPlay: Map<string, number>;
  lost: Set<string>;
  wounds: Wound[];
}

export function tally(ledger: Ledger<Entry & Change>): Tally {
  const state: Tally = {
    drama: 0,
    development: 0,
    allowance: 0,
    spent: new Map(),
    lastInPlay: new Map(),
    lost: new Set(),
    wounds: [],
  };
  const wounds = new Map<string, Wound>();
  for (const entry of standing(ledger)) {
    state.drama += entry.drama;
    state.development += entry.development;
    state.allowance = entry.allowance ?? state.allowance;
    if (entry.recharge) state.spent.clear();
    for (const { item, count } of entry.uses) state.spent.set(item, Math.max(0, (state.spent.get(item) ?? 0) + count));
    for (const item of entry.touched) state.lastInPlay.set(item, entry.time);
    for (const item of entry.lost) state.lost.add(item);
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
  state.wounds = [...wounds.values()];
  return state;
}
