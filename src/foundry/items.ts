import { comparable } from "../common/words";
import { refuse } from "./text";

/** An item that belongs to an actor, and so has an id. */
export type OwnedItem = Item.Implementation & { id: string };

/** An actor's items in the order of its sheet. */
export const sortedItems = (actor: Actor.Implementation): OwnedItem[] =>
  (actor.items.contents as OwnedItem[]).toSorted((a, b) => a.sort - b.sort);

/** How a macro may name an item: the item, its id, its uuid or its name in any letter case. */
export type ItemRef = Item.Implementation | string;

export function isLost({ actor, id }: Item.Implementation): boolean {
  const { tally } = (actor?.system ?? {}) as { tally?: { lost?: ReadonlySet<string> } };
  return !!tally?.lost?.has(id ?? "");
}

export function itemCalled(actor: Actor.Implementation, type: string, ref: ItemRef): OwnedItem | undefined {
  // What is lost or traded in stays on the sheet, but must not hide its replacement.
  const items = sortedItems(actor)
    .filter((item) => item.type === type)
    .sort((a, b) => Number(isLost(a)) - Number(isLost(b)));
  const wanted = ref instanceof Item ? ref.uuid : String(ref);
  return (
    items.find(({ id, uuid }) => wanted === id || wanted === uuid) ??
    items.find(({ name }) => comparable(name) === comparable(wanted))
  );
}

export function findItem(actor: Actor.Implementation, type: string, ref: ItemRef): OwnedItem {
  return (
    itemCalled(actor, type, ref) ??
    refuse("SF.Refusal.NoItem", {
      actor: actor.name,
      type: game.i18n.localize(`TYPES.Item.${type}`),
      name: ref instanceof Item ? ref.name : String(ref).slice(0, 80),
    })
  );
}
