// Who may improve or trade in what, and why not.
import { specialtiesDue, type Piece } from "./creation";
import { MAX_LEVEL } from "./plan";
import type { Tally } from "./tally";

export const LEVELLED = ["skill", "feat", "stuff", "connection"];

export type OwnPiece = Piece & { id: string };

export const priceOf = (state: Tally, item: string): number => state.prices.get(item) ?? 1;

/** The points that may be spent without eligibility. */
export const waivedPoints = ({ waived, development }: Tally): number => Math.max(0, Math.min(waived, development));

/** How many of the points for an improvement come from creation: as few as will do. */
export function waivedShare(state: Tally, item: string, price: number): number {
  const ordinary = state.eligible.has(item) ? state.development - waivedPoints(state) : 0;
  return Math.max(0, price - ordinary);
}

/** Why an item cannot earn an improvement at this price; null if it can. */
export function improveBar(state: Tally, { id }: OwnPiece, price: number) {
  if (!state.finished) return "unfinished";
  if (state.lost.has(id)) return "lost";
  if (!state.eligible.has(id) && waivedPoints(state) < Math.max(1, price)) {
    return state.evidence.has(id) ? "unjudged" : "unproved";
  }
  return state.development < price ? "points" : null;
}

export const raiseBar = (state: Tally, piece: OwnPiece) =>
  (piece.level ?? 0) >= MAX_LEVEL ? "top" : improveBar(state, piece, priceOf(state, piece.id));

/** Why an item cannot be traded in; null if it can. */
export function tradeBar(state: Tally, { id, level }: OwnPiece) {
  if (!state.finished) return "unfinished";
  if (state.lost.has(id)) return "lost";
  if (level === 0) return "empty";
  return state.used.has(id) ? "used" : null;
}

/** The specialties that a Skill must gain (or, below 0, give up) to move by so many levels. */
export function specialtiesOwed({ type, level = 0, specialties = [] }: Piece, levels: number): number {
  const owed = type === "skill" ? specialtiesDue(level + levels) - specialties.length : 0;
  return levels > 0 ? Math.max(0, owed) : Math.min(0, owed);
}
