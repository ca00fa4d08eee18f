// Items as creation and development see and change them: by their stored levels, never those under an Active Effect.
import { isLost, sortedItems } from "../../foundry/items";
import { t } from "../../foundry/text";
import type { OwnedItemSource } from "../rules/development/development";

export function itemSourceOf(item: Item.Implementation): OwnedItemSource {
  const { level, specialties } = item._source.system as Pick<OwnedItemSource, "level" | "specialties">;
  const { type, name } = item;
  return { id: item.id ?? "", type, name, level, specialties, unnamed: name === t(`TYPES.Item.${type}`) };
}

/** Without what is lost or traded in. */
export const itemSourcesOf = (actor: Actor.Implementation): OwnedItemSource[] =>
  sortedItems(actor)
    .filter((item) => !isLost(item))
    .map(itemSourceOf);
