export const NEEDS = ["", "any", "most", "all"] as const;
export type Need = (typeof NEEDS)[number];

/**
 * How a group has done, from each member's success (null until it is known). `success` is null while the rolls still
 * to come could turn it either way. "Most" is more than half.
 */
export function groupResult(need: Need, results: readonly (boolean | null)[]) {
  const made = results.filter(Boolean).length;
  const possible = results.filter((result) => result !== false).length;
  const needed = { "": 0, any: 1, most: Math.floor(results.length / 2) + 1, all: results.length }[need];
  const isDecided = needed > 0 && (made >= needed || possible < needed);
  return { made, success: isDecided ? made >= needed : null };
}
