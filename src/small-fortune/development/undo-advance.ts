// What undoing an advance does to its item.
import { retry } from "../../foundry/retry";
import { refuse } from "../../foundry/text";
import { isUndone } from "../../ledger/rules/entries";
import { fortuneData } from "../actors/actor-model";
import { addBought, boughtBy, NOTHING_BOUGHT } from "../rules/development/bought";
import { levelAlongside, movingLevel, truePiece } from "./levels";

/** The changes to items that go in the same write as the undo of this entry. */
export function reversalOf(actor: Actor.Implementation, key: string): object[] {
  const data = fortuneData(actor);
  const { advance, label = "" } = data?.ledger[key] ?? {};
  if (!data || !advance) return [];
  const item = actor.items.get(advance.item);
  // Its price has been paid back once already.
  if (advance.levels > 0 && (data.tally.lost.has(advance.item) || (item && truePiece(item).level === 0))) {
    refuse("SF.Develop.UndoLater", { name: item?.name ?? label });
  }
  return item ? levelAlongside(item, addBought(NOTHING_BOUGHT, boughtBy(advance), -1)) : [];
}

/** Runs the undo of an entry, with what must come before and after it if that entry is an advance. */
export async function reversingAdvance<T>(
  actor: Actor.Implementation,
  key: string,
  undo: () => Promise<T>,
): Promise<T> {
  const { advance, label = "" } = fortuneData(actor)?.ledger[key] ?? {};
  if (!advance) return undo();
  if (advance.levels < 0 && !actor.items.has(advance.item)) {
    // What was traded in and then deleted comes back empty, so it is still the undo's own write that restores it.
    const empty = { _id: advance.item, type: advance.type, name: label, system: { level: 0 } };
    await actor.createEmbeddedDocuments("Item", [empty as Item.CreateData], { keepId: true });
  }
  const result = await movingLevel(actor.items.get(advance.item), undo);
  // The ledger already counts a Trait whose purchase is undone as gone.
  if (advance.insteadOf && isUndone(fortuneData(actor)?.ledger ?? {}, key)) {
    await retry(async () => actor.items.get(advance.item)?.delete());
  }
  return result;
}
