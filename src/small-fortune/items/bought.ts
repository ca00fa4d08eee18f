import { addBought, NOTHING_BOUGHT, type Bought } from "../rules/development/bought";
import type { Tally } from "../rules/tally";

const boughtOn = (actor: Actor.Implementation | null | undefined, id: string | null): Bought =>
  (actor?.system as { tally?: Partial<Tally> } | undefined)?.tally?.bought?.get(id ?? "") ?? NOTHING_BOUGHT;

/** What the advances on an item come to, by its actor's ledger. An unlinked token's own copy does not follow its base's. */
export const boughtFor = ({ actor, id }: Item.Implementation): Bought =>
  addBought(boughtOn(actor, id), boughtOn(actor?.token?.baseActor, id), -1);

/** The advances that an item stores as included. A copy's sum is about the original, and says nothing. */
function included(item: Item.Implementation): Bought | null {
  const { bought } = item._source.system as { bought?: (Bought & { item: string }) | null };
  return bought && bought.item === item.uuid ? bought : null;
}

/** The advances that its stored level lacks. */
export function lacking(item: Item.Implementation): Bought {
  const stored = item.type !== "trait" && included(item);
  return stored ? addBought(boughtFor(item), stored, -1) : NOTHING_BOUGHT;
}

/** The ids of the Traits that were made to be bought, and whose entries do not count. */
export const unpaidTraits = ({ items }: Actor.Implementation, { bought }: Tally): string[] =>
  items
    .filter((item) => item.type === "trait" && !!included(item))
    .flatMap(({ id }) => (!id || bought.has(id) ? [] : id));
