import { range } from "../../../common/numbers";
import { COMPLETE } from "../damage";
import { resolveExchange, type Burn } from "./exchange";

export interface Contender {
  /** The chance of each rank, by index. */
  odds: readonly number[];
  burn: Burn | null;
  /** Its win deals no damage. */
  harmless: boolean;
}

/** The exact chances of an exchange, from the first contender's side. `deal` and `take` go by damage level. */
export function exchangeOdds(advantage: number, mine: Contender, theirs: Contender) {
  const levels = () => range(0, COMPLETE).map(() => 0);
  const odds = { win: 0, tie: 0, lose: 0, ahead: 0, behind: 0, deal: levels(), take: levels() };
  for (const [rank, own] of mine.odds.entries()) {
    for (const [opposing, other] of theirs.odds.entries()) {
      const margin = rank - opposing;
      const chance = own * other;
      if (!chance) continue;
      const outcome = resolveExchange({ advantage, margin, burn: mine.burn, opposingBurn: theirs.burn });
      const dealt = margin > 0 && !mine.harmless ? outcome.damage : 0;
      const taken = margin < 0 && !theirs.harmless ? outcome.damage : 0;
      odds[margin > 0 ? "win" : margin < 0 ? "lose" : "tie"] += chance;
      if (outcome.advantage) odds[outcome.advantage > 0 ? "ahead" : "behind"] += chance;
      odds.deal[dealt] = (odds.deal[dealt] ?? 0) + chance;
      odds.take[taken] = (odds.take[taken] ?? 0) + chance;
    }
  }
  return odds;
}
