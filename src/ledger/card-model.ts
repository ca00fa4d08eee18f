import { actorAt, type ActorRef } from "../foundry/actors";
import { flag, keyed } from "../foundry/fields";
import { ledgerModelOf } from "./ledger-model";
import { isClosed, isUndone, stepKey, type Entry, type Ledger } from "./rules/entries";

export const cardSchema = () => ({
  /** Whether it was posted together with a ledger entry, without which it does not count. */
  entered: flag(),
  /** By actor: this card's ledger entries, copied here when they are folded away or the actor is deleted. */
  receipts: keyed(new foundry.data.fields.ObjectField()),
});

/** An award that waits on a card for the GM. */
export interface Offer {
  actor: ActorRef;
  drama: number;
  reason: string;
  label: string;
  /** The id of the item that earned it. */
  item?: string;
  /** The step that answers it, if not "award". */
  step?: string;
}

export const receiptKey = (uuid: string): string => uuid.replaceAll(".", "_");

type Schema = ReturnType<typeof cardSchema>;

/**
 * A card stores what happened. Whether one of its steps has been answered is read from the ledger of the actor
 * concerned, under the key `<card id>-<step>`, so anyone who owns that actor can answer a card that another wrote.
 */
export class CardData extends foundry.abstract.TypeDataModel<Schema, ChatMessage.Implementation> {
  /** The uuids of the actors whose ledgers hold this card's steps. */
  get actors(): string[] {
    return [];
  }

  /** The award it offers the GM. */
  get offer(): Offer | null {
    return null;
  }

  /** Whether it waits for someone: an award to grant, a hit to answer. */
  get pending(): boolean {
    const { offer } = this;
    return !!offer && this.isOpen(offer.actor.uuid, offer.step ?? "award");
  }

  key(step = ""): string {
    return stepKey(this.parent.id ?? "", step);
  }

  /** The entry that answered a step, even if it has been undone since. */
  answer<Change extends object = object>(uuid: string, step = ""): (Entry & Change) | undefined {
    return this.ledgers(uuid)
      .map((ledger) => ledger[this.key(step)] as (Entry & Change) | undefined)
      .find(Boolean);
  }

  isUndone(uuid: string, step = ""): boolean {
    if (this.entered && !this.answer(uuid) && actorAt(uuid)) return true;
    return this.ledgers(uuid).some((ledger) => isUndone(ledger, this.key(step)));
  }

  /** Whether a step can still be answered. */
  isOpen(uuid: string, step = ""): boolean {
    return !this.answer(uuid, step) && !this.isUndone(uuid, step) && !!actorAt(uuid);
  }

  /** How many of the numbered steps 1, 2, 3… were bought and still stand, and the number of the next. */
  purchases(uuid: string, stepOf: (count: number) => string): { bought: number; next: number } {
    let [bought, next] = [0, 1];
    for (; this.answer(uuid, stepOf(next)); next++) if (!this.isUndone(uuid, stepOf(next))) bought++;
    return { bought, next };
  }

  /** Whether its entries for this actor have left the ledger. */
  isFolded(uuid: string): boolean {
    return receiptKey(uuid) in this.receipts;
  }

  /** Whether play has been started since, or the actor deleted, after which it cannot be undone. */
  isClosed(uuid: string): boolean {
    return this.isFolded(uuid) || this.ledgers(uuid).some((ledger) => isClosed(ledger, this.key()));
  }

  private ledgers(uuid: string): Ledger[] {
    const live = ledgerModelOf(actorAt(uuid))?.ledger;
    return [live, this.receipts[receiptKey(uuid)] as Ledger | undefined].filter((ledger) => !!ledger);
  }
}

/** A message's card data, if it is a card of this kind. */
export function cardOf<Card extends CardData>(
  message: ChatMessage.Implementation | null | undefined,
  kind: abstract new (...args: never) => Card,
): Card | null {
  const system: unknown = message?.system;
  return system instanceof kind ? system : null;
}
