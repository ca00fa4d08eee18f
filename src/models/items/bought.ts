import { NOTHING_BOUGHT, plus, type Bought } from "../../rules/small-fortune/bought";
import type { Tally } from "../../rules/small-fortune/tally";

/** What the advances on an item come to, by its actor's ledger. */
export const boughtFor = ({ actor, id }: Item.Implementation): Bought =>
  (actor?.system as { tally?: Partial<Tally> } | undefined)?.tally?.bought?.get(id ?? "") ?? NOTHING_BOUGHT;

/** The advances that its stored level lacks. A copy's sum is about the original, and says nothing. */
export function lacking(item: Item.Implementation): Bought {
  const { bought } = item._source.system as { bought?: (Bought & { item: string }) | null };
  return bought && bought.item === item.uuid ? plus(boughtFor(item), bought, -1) : NOTHING_BOUGHT;
}
