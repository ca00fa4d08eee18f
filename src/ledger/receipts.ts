import { CardData, cardOf, receiptKey } from "./card-model";
import { ledgerModelOf } from "./ledger-model";
import { causeOf, type Ledger } from "./rules/entries";

/**
 * Copies these actors' ledger entries onto the cards that caused them, in one write, before the entries leave the
 * ledger. The cards then keep showing how they ended, and are closed to undo; steps not yet answered stay open.
 */
export async function keepReceipts(
  actors: readonly Actor.Implementation[],
  ledgerOf = (actor: Actor.Implementation): Ledger => ledgerModelOf(actor)?.ledger ?? {},
): Promise<void> {
  const byCard = new Map<string, Record<string, Record<string, object>>>();
  for (const actor of actors) {
    for (const [key, entry] of Object.entries(ledgerOf(actor))) {
      const card = cardOf(game.messages.get(causeOf(key)), CardData);
      // A copy of an actor has the original's entries, but the cards are not about it.
      if (!card?.actors.includes(actor.uuid) || !card.parent.canUserModify(game.user, "update")) continue;
      const kept = card.receipts[receiptKey(actor.uuid)] as Ledger | undefined;
      if (kept?.[key]?.seq === entry.seq) continue;
      const receipts = byCard.get(card.key()) ?? {};
      (receipts[receiptKey(actor.uuid)] ??= {})[key] = entry;
      byCard.set(card.key(), receipts);
    }
  }
  if (byCard.size)
    await ChatMessage.updateDocuments([...byCard].map(([_id, receipts]) => ({ _id, system: { receipts } })));
}
