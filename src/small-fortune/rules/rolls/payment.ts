import { DEFAULT_RULES } from "../prices";

/** Points wanted from one Feat, Stuff or Connection. */
export interface Claim {
  points: number;
  /** Its uses not yet spent. */
  free: number;
  constant: boolean;
}

export interface Price {
  uses: number;
  drama: number;
}

/**
 * What each claim costs: its own uses first, then `extraUse` Drama a point. A Constant Feat takes only the Drama that
 * the other claims leave, and the rest of it is free. The total may still exceed `drama`; the caller refuses that.
 */
export function priceClaims<C extends Claim>(
  claims: readonly C[],
  drama: number,
  extraUse = DEFAULT_RULES.dramaPrices.extraUse,
): (C & Price)[] {
  const priced = claims.map((claim) => {
    const uses = Math.min(claim.points, claim.free);
    return { ...claim, uses, drama: (claim.points - uses) * extraUse };
  });
  let left = priced.reduce((rest, claim) => rest - (claim.constant ? 0 : claim.drama), drama);
  for (const claim of priced.filter(({ constant }) => constant)) {
    claim.drama = Math.min(claim.drama, Math.max(0, left));
    left -= claim.drama;
  }
  return priced;
}
