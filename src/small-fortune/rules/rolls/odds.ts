import { assertInteger, sum } from "../../../common/numbers";
import { MAX_RANK, PERFECT, rankOf } from "./rank";
import { KEPT_DICE, rolledPool } from "./roll";

/** The exact chance of each rank, by rank index, for a pool lifted by Feat points. */
export function rankOdds(pool: number, featPoints = 0): number[] {
  const size = rolledPool(pool);
  assertInteger("featPoints", featPoints, 0, MAX_RANK);
  const keep = Math.min(size, KEPT_DICE);
  const odds = Array.from({ length: PERFECT + 1 + featPoints }, () => 0);

  // Deals out the faces from 6 down. With `kept` dice placed, each of the others shows `face` with chance 1 / face.
  // Only counts that leave the kept dice unfinished need following; all higher counts give the same total.
  const deal = (face: number, kept: number, total: number, chance: number): void => {
    const open = size - kept;
    const exactly: number[] = [];
    for (let count = 0, ways = 1; face > 1 && count < keep - kept; ways *= (open - count) / ++count) {
      const share = ways * (1 / face) ** count * (1 - 1 / face) ** (open - count);
      exactly.push(share);
      deal(face - 1, kept + count, total + count * face, chance * share);
    }
    const rank = rankOf(total + (keep - kept) * face) + featPoints;
    odds[rank] = (odds[rank] ?? 0) + chance * (1 - sum(exactly));
  };
  deal(6, 0, 0, 1);
  return odds;
}
