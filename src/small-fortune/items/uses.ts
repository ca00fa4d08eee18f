import { callHook } from "../../foundry/hooks";
import { parseInteger } from "../../foundry/text";
import { nextSeq } from "../../ledger/rules/entries";
import { addEntry } from "../../ledger/write";
import { actOn } from "../actors/actor-model";
import { rollItemOf } from "./details";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.adjustUses": (item: Item.Implementation, free: number) => void;
  }
}

/** Corrects by hand how many uses an item has left. */
export function setUses(item: Item.Implementation, given: unknown): Promise<void> {
  return actOn(item.actor, async (data) => {
    const { id, name, level, free } = rollItemOf(item, data.tally.spent);
    const wanted = parseInteger(given, "SF.Field.uses", 0, level);
    if (wanted === free) return;
    const count = level - wanted - (data.tally.spent.get(id) ?? 0);
    await addEntry(data, `uses${nextSeq(data.ledger)}x${id}`, {
      reason: "adjusted",
      label: name,
      uses: [{ item: id, count }],
    });
    callHook("smallFortune.adjustUses", item, wanted);
  });
}
