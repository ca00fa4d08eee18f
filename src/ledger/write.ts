// The one way in which entries are written. Actions call it inside `enqueue(actor.uuid, …)`, so that each of one
// client's actions sees what the last one did. Across clients the writes simply merge: see the architecture page.

import { actorAt } from "../foundry/actors";
import { existingActor } from "../foundry/guards";
import { refuse } from "../foundry/text";
import { deletion } from "../foundry/versions";
import { ledgerModelOf, type DraftBase, type ItemChanges, type LedgerModel } from "./ledger-model";
import { receiptUpdates, saveReceipts } from "./receipts";
import { planCompaction, seqKeeping, seqOfEarlierStart } from "./rules/compaction";
import { isUndone, nextSeq, undoKey, type Entry, type Line } from "./rules/entries";
import { updateActors } from "./update-actors";

/** What one write adds to an actor. */
export interface Addition<Draft> {
  entries: Record<string, Draft | DraftBase<"undo">>;
  items?: ItemChanges;
}

/** The entries that undo these keys. */
export const undoEntries = (keys: readonly string[]): Record<string, DraftBase<"undo">> =>
  Object.fromEntries(keys.map((key) => [undoKey(key), { reason: "undo" }]));

/** An entry with every field, as the next of this ledger. Foundry gives no defaults to a key that an update adds. */
export function completeEntry(model: LedgerModel, fields: object): Entry {
  const { element } = model.schema.get(
    "ledger",
  ) as foundry.data.fields.TypedObjectField<foundry.data.fields.DataField.Unknown>;
  const stamped = { seq: nextSeq(model.ledger), time: Date.now(), by: game.user.id, ...fields };
  return element.clean(foundry.utils.deepClone(stamped)) as Entry;
}

/** The part of an actor's `system` update that adds entries and, if it is time, compacts the oldest. */
export function ledgerChange<Draft>(model: LedgerModel<Draft>, drafts: Addition<Draft>["entries"]) {
  const added = Object.entries(drafts).map(([key, draft]): Line<Entry> => [
    key,
    completeEntry(model, model.prepareEntry(draft as Draft)),
  ]);
  const ledger = { ...model.ledger, ...Object.fromEntries(added) };
  const startsPlay = added.some(([, { reason }]) => reason === "session");
  const seq = Math.max(seqKeeping(ledger, model.keptEntries), startsPlay ? seqOfEarlierStart(model.ledger) : 0);
  const compaction = planCompaction(ledger, seq, (entry) => model.needsAnswer(entry));
  if (compaction) {
    // Its key names its place, so an opening balance that arrives late cannot replace a newer one.
    added.push([
      `opening${seq}`,
      completeEntry(model, { ...model.openingOf(compaction.summed), reason: "opening", seq }),
    ]);
  }
  const { deleted = {} } = compaction ?? {};
  const { isToken } = model.parent;
  const isFirstOnToken = isToken && !Object.keys(model.tokenLedger).length;
  const existing = isFirstOnToken
    ? Object.fromEntries(
        Object.entries(model.ledger)
          .filter(([key]) => !(key in deleted))
          .map(([key, entry]) => [key, completeEntry(model, entry)]),
      )
    : deletion(Object.keys(deleted));
  return { system: { [isToken ? "tokenLedger" : "ledger"]: { ...existing, ...Object.fromEntries(added) } }, deleted };
}

/** A token's update cannot change part of an item, and no actor's update can make or delete one. */
async function changeItemsAfterwards(actor: Actor.Implementation, { create, update, delete: ids }: ItemChanges = {}) {
  if (create?.length) await actor.createEmbeddedDocuments("Item", create, { keepId: true });
  if (update?.length && actor.isToken) await actor.updateEmbeddedDocuments("Item", update as Item.UpdateData[]);
  if (ids?.length) await actor.deleteEmbeddedDocuments("Item", ids);
}

/** Adds entries to several actors, in one write for all but unlinked tokens. Deleted actors are passed over. */
export async function writeLedgers<Draft>(
  additions: readonly (readonly [LedgerModel<Draft>, Addition<NoInfer<Draft>>])[],
): Promise<void> {
  const writes = additions.flatMap(([{ parent }, { entries, items }]) => {
    // Foundry builds a new data model on every update, so the one given may be out of date.
    const model = ledgerModelOf(actorAt(parent.uuid)) as LedgerModel<Draft> | null;
    const keys = Object.keys(entries);
    return model && keys.length ? [{ actor: model.parent, keys, items, ...ledgerChange(model, entries) }] : [];
  });
  const receipts = receiptUpdates(writes.map(({ actor, deleted }) => [actor, deleted]));
  await updateActors(
    writes.map(({ actor, system, items }) => {
      const update = { system, ...(items?.update?.length && !actor.isToken && { items: items.update }) };
      return [actor, update as Actor.UpdateData];
    }),
  );
  for (const { actor, keys, items } of writes) {
    const { ledger } = ledgerModelOf(actorAt(actor.uuid)) ?? {};
    // A module can stop an update without an error.
    if (ledger && !keys.some((key) => key in ledger)) refuse("SF.Refusal.NotSaved");
    if (ledger) await changeItemsAfterwards(actor, items);
  }
  await saveReceipts(receipts);
}

/** Adds one entry, unless its key has been written or undone already. Says whether it did. */
export async function addEntry<Draft>(
  model: LedgerModel<Draft>,
  key: string,
  draft: NoInfer<Draft>,
  items?: ItemChanges,
): Promise<boolean> {
  const { ledger } = ledgerModelOf(existingActor(model.parent)) ?? model;
  if (key in ledger || isUndone(ledger, key)) return false;
  await writeLedgers([[model, { entries: { [key]: draft }, items }]]);
  return true;
}
