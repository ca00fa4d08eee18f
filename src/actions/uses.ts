import { announce } from "../host/hooks";
import { whole } from "../host/text";
import { facetOf } from "../models/items/facet";
import { commit } from "./commit";
import { ownData } from "./guards";

declare module "../host/hooks" {
  interface FortuneHooks {
    "smallFortune.adjustUses": (item: Item.Implementation, free: number) => void;
  }
}

/** Corrects by hand how many uses an item has left. */
export async function setUses(item: Item.Implementation, given: unknown): Promise<void> {
  const data = ownData(item.actor);
  const { id, name, level, free } = facetOf(item, data.tally.spent);
  const wanted = whole(given, "SF.Field.uses", 0, level);
  if (wanted === free) return;
  await commit(data, foundry.utils.randomID(), ({ spent }) => ({
    reason: "adjusted",
    label: name,
    uses: [{ item: id, count: level - wanted - (spent.get(id) ?? 0) }],
  }));
  announce("smallFortune.adjustUses", item, wanted);
}
