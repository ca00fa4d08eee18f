// A card reads how its steps ended from the ledger. Before entries leave a ledger, by compaction or with a deleted
// actor, they are copied onto their cards as receipts, so that old cards go on showing the same.

import { CardData, cardOf, receiptKey } from "./card-model";
import { causeOf, linesUnder, type Ledger } from "./rules/entries";

type ReceiptUpdate = { _id: string; system: { receipts: Record<string, Ledger> } };

/** The updates to the cards that need to keep some of these entries, as far as the user may write to them. */
export function receiptUpdates(leaving: readonly (readonly [Actor.Implementation, Ledger])[]): ReceiptUpdate[] {
  const updates = new Map<string, ReceiptUpdate>();
  for (const [{ uuid }, ledger] of leaving) {
    for (const id of new Set(Object.keys(ledger).map(causeOf))) {
      const card = cardOf(game.messages.get(id), CardData);
      // A copy of an actor has the original's entries, but the cards are not about it.
      if (!card?.actors.includes(uuid) || !card.parent.canUserModify(game.user, "update")) continue;
      const lines = linesUnder(ledger, id);
      if (!lines.some(([, entry]) => card.showsEntry(entry))) continue;
      const update = updates.get(id) ?? { _id: id, system: { receipts: {} } };
      update.system.receipts[receiptKey(uuid)] = Object.fromEntries(lines);
      updates.set(id, update);
    }
  }
  return [...updates.values()];
}

/** No balance depends on receipts, so a failure here does not fail the action. */
export async function saveReceipts(updates: readonly ReceiptUpdate[]): Promise<void> {
  const due = updates.filter(({ _id }) => game.messages.has(_id));
  if (due.length) await ChatMessage.updateDocuments(due).catch(console.warn);
}
