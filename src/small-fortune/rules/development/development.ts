// Who may improve or trade in what, and why not.
import { clamp } from "../../../common/numbers";
import { comparable } from "../../../common/words";
import type { HouseRules } from "../prices";
import type { Tally } from "../record/tally";
import { MAX_LEVEL } from "../rolls/plan";
import { specialtiesDue, type ItemSource } from "./creation";
import type { Advance } from "./growth";

export const LEVELLED = ["skill", "feat", "stuff", "connection"];

export type OwnedItemSource = ItemSource & { id: string };

/** What a level of an item, or a Trait, costs and returns. */
export const priceOf = (state: Tally, { id, type }: OwnedItemSource, { developmentPrices }: HouseRules): number =>
  state.prices.get(id) ?? developmentPrices[type === "trait" ? "trait" : "level"];

/** The points that may be spent without eligibility. */
export const waivedPoints = ({ waived, development }: Tally): number => Math.max(0, Math.min(waived, development));

/** How many of the points for an improvement come from creation: as few as will do. */
export function waivedShare(state: Tally, item: string, price: number): number {
  const ordinary = state.eligible.has(item) ? state.development - waivedPoints(state) : 0;
  return Math.max(0, price - ordinary);
}

/** Why an item cannot earn an improvement at this price; null if it can. */
export function whyNotImprove(state: Tally, { id }: OwnedItemSource, price: number) {
  if (!state.finished) return "unfinished";
  if (state.lost.has(id)) return "lost";
  if (!state.eligible.has(id) && waivedPoints(state) < Math.max(1, price)) {
    return state.evidence.has(id) ? "unjudged" : "unproved";
  }
  return state.development < price ? "points" : null;
}

export const whyNotRaise = (state: Tally, source: OwnedItemSource, rules: HouseRules) =>
  (source.level ?? 0) >= MAX_LEVEL ? "top" : whyNotImprove(state, source, priceOf(state, source, rules));

/** Why an item cannot be traded in; null if it can. */
export function whyNotTrade(state: Tally, { id, level }: OwnedItemSource) {
  if (!state.finished) return "unfinished";
  if (state.lost.has(id)) return "lost";
  if (level === 0) return "empty";
  return state.used.has(id) ? "used" : null;
}

/** The specialties that a Skill must gain (or, below 0, give up) to move by so many levels. */
export function specialtiesOwed({ type, level = 0, specialties = [] }: ItemSource, levels: number): number {
  const owed = type === "skill" ? specialtiesDue(level + levels) - specialties.length : 0;
  return levels > 0 ? Math.max(0, owed) : Math.min(0, owed);
}

/** An item's level and specialties after an advance, or with `direction` -1 after that advance is undone. */
export function afterAdvance({ level = 0, specialties }: ItemSource, advance: Advance, direction = 1) {
  const levels = advance.levels * direction;
  const moved = new Set(advance.specialties.map(comparable));
  const others = (specialties ?? []).filter((name) => !moved.has(comparable(name)));
  return {
    level: clamp(level + levels, 0, MAX_LEVEL),
    ...(specialties && { specialties: levels > 0 ? [...others, ...advance.specialties] : others }),
  };
}
