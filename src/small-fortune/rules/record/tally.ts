import { activeLines, isUndone } from "../../../ledger/rules/entries";
import type { Wound } from "../damage";
import { grow, newGrowth, type Growth } from "../development/growth";
import type { FortuneEntry, FortuneLedger, WoundEdit } from "./entry";

/** An actor's balances, as its ledger gives them. */
export interface Tally extends Growth {
  /** Below 0 when Drama is owed: an award was undone after it was spent, or two people spent the same point. */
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

function dramaAfter({ drama, allowance }: Tally, entry: FortuneEntry): number {
  if (!entry.refill) return drama + entry.drama;
  return entry.reason === "session" ? allowance : Math.max(drama, allowance);
}

function editWound(wounds: Map<string, Wound>, { id, level, name, confirmed }: WoundEdit): void {
  const old = wounds.get(id);
  if (!old) return;
  // A wound that changes level goes to the back of its new row, so it never pushes another out of its box.
  if (level !== null) wounds.delete(id);
  if (level === 0) return;
  wounds.set(id, { ...old, level: level ?? old.level, name: name ?? old.name, confirmed: confirmed ?? old.confirmed });
}

/** Replays a ledger. */
export function tally(ledger: FortuneLedger): Tally {
  const state: Tally = {
    ...newGrowth(),
    drama: 0,
    development: 0,
    allowance: 0,
    spent: new Map(),
    lastInPlay: new Map(),
    lost: new Set(),
    wounds: [],
  };
  const wounds = new Map<string, Wound>();
  for (const [key, entry] of activeLines(ledger)) {
    if (entry.reason === "creation" && state.finished) continue;
    grow(state, entry, key);
    state.allowance = entry.allowance ?? state.allowance;
    state.drama = dramaAfter(state, entry);
    state.development += entry.development;
    if (entry.recharge) state.spent.clear();
    for (const { item, count } of entry.uses) state.spent.set(item, Math.max(0, (state.spent.get(item) ?? 0) + count));
    for (const { item, time } of entry.carried?.inPlay ?? []) state.lastInPlay.set(item, time);
    for (const item of entry.touched) state.lastInPlay.set(item, entry.time);
    for (const item of entry.lost) state.lost.add(item);
    for (const wound of entry.wounds) wounds.set(wound.id, wound);
    for (const edit of entry.woundEdits) editWound(wounds, edit);
  }
  // A Trait whose purchase is undone is gone with that one write, even before its item has been deleted.
  for (const [key, { advance }] of Object.entries(ledger)) {
    if (advance?.insteadOf && isUndone(ledger, key)) state.lost.add(advance.item);
  }
  state.wounds = [...wounds.values()];
  return state;
}
