import { refuse } from "../../foundry/text";
import type { ItemChanges } from "../../ledger/ledger-model";
import { isActive } from "../../ledger/rules/entries";
import { addEntry, undoEntries, writeLedgers } from "../../ledger/write";
import type { Draft } from "../rules/record/entry";
import { ownData, type FortuneActorData } from "./actor-model";

export type NewItem = NonNullable<ItemChanges["create"]>[number];

/** Adds an entry and the item that it pays for. Foundry needs two writes, so if the item fails the entry is undone. */
export async function addEntryWithItem(
  data: FortuneActorData,
  key: string,
  draft: Draft,
  item: NewItem,
): Promise<Item.Implementation> {
  let failure: unknown;
  await addEntry(data, key, draft, { create: [item] }).catch((error: unknown) => (failure = error));
  const now = ownData(data.parent);
  // Another tab may have made the same item.
  const created = now.parent.items.get(item._id);
  if (created) return created;
  if (isActive(now.ledger, key)) await writeLedgers([[now, { entries: undoEntries([key]) }]]);
  if (failure) throw failure;
  return refuse("SF.Refusal.NotSaved");
}
