import { assertInteger } from "../../../common/numbers";

/** The named ranks by index. Every index past the last is superhuman. */
export const RANKS = [
  "abysmal",
  "horrible",
  "bad",
  "poor",
  "mediocre",
  "fair",
  "good",
  "veryGood",
  "excellent",
  "superior",
  "perfect",
] as const;

export const PERFECT = RANKS.length - 1;
export const BEST_TOTAL = 18;
/** The highest rank that anyone may name or be corrected to. */
export const MAX_RANK = 999;

/** The rank index of a total: 0 is abysmal, 10 perfect, 11 superhuman-19. */
export function rankOf(total: number): number {
  assertInteger("The total", total, 0, MAX_RANK);
  if (total < 2) return total;
  return total <= BEST_TOTAL ? Math.floor(total / 2) + 1 : PERFECT + total - BEST_TOTAL;
}

/** The number in a superhuman rank's name: index 11 is superhuman-19. */
export const superhumanNumber = (rank: number): number => rank - PERFECT + BEST_TOTAL;
