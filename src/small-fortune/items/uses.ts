import { callHook } from "../../foundry/hooks";
import { parseInteger } from "../../foundry/text";
import { commit } from "../../ledger/commit";
import { ownData } from "../actors/actor-model";
import { rollItemOf } from "./details";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.adjustUses": (item: Item.Implementation, free: number) => void;
  }
}

/** Corrects by hand how many uses an item has left. */
export async function setUses(item: Item.Implementation, given: unknown): Promise<void> {
  const data = ownData(item.actor);
  const { id, name, level, free } = rollItemOf(item, data.tally.spent);
  const wanted = parseInteger(given, "SF.Field.uses", 0, level);
  if (wanted === free) return;
  await commit(data, foundry.utils.randomID(), ({ spent }) => ({
    reason: "adjusted",
    label: name,
    uses: [{ item: id, count: level - wanted - (spent.get(id) ?? 0) }],
  }));
  callHook("smallFortune.adjustUses", item, wanted);
}
