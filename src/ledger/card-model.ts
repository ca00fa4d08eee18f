import { actorAt } from "../foundry/actors";
import { MessageModel, modelOf, withSchema } from "../foundry/documents/data-model";
import { isData } from "../foundry/documents/new-keys";
import { flag, keyed, plainObject } from "../foundry/fields";
import { t } from "../foundry/text";
import { ledgerModelOf } from "./ledger-model";
import { isClosed, isUndone, linesUnder, stepKey, type Entry, type Ledger } from "./rules/entries";
import { renameOldFields } from "./rules/upgrade";

/** The data model of each card, by its ChatMessage subtype. Each model adds itself here with `declare module`. */
export interface CardTypes {}

/** An actor's uuid as a key of `receipts`. */
export const receiptKey = (uuid: string): string => uuid.replaceAll(".", "_");

const schema = () => ({
  /** Whether its actors' ledgers were given an entry under its id before it was posted. */
  entered: flag(),
  /** By actor: this card's ledger entries, copied here when they are compacted or the actor is deleted. */
  receipts: keyed(plainObject<Ledger>()),
});

/**
 * A card stores what happened, and nothing depends on it. What has been done about it since is read from its actors'
 * ledgers, under the keys `<card id>-<step>`, so anyone who owns such an actor can answer a card that another wrote.
 */
export class CardData extends withSchema(MessageModel, schema) {
  static override migrateData(source: { receipts?: Record<string, unknown> }) {
    for (const [actor, ledger] of Object.entries(source.receipts ?? {})) {
      if (isData(ledger) && source.receipts) source.receipts[actor] = renameOldFields(ledger);
    }
    return super.migrateData(source);
  }

  /** The uuids of the actors whose ledgers hold this card's steps. */
  get actors(): string[] {
    return [];
  }

  /** The id of the card that this one answers, which shows its result. */
  get repliesTo(): string {
    return "";
  }

  /** Whether the card would look different without this entry of its own. */
  showsEntry(_entry: Entry): boolean {
    return true;
  }

  /** What has been done about it since it was posted, for the exported chat log. Blank if nothing. */
  get changedSince(): string {
    const { actors } = this;
    return actors.length && actors.every((uuid) => this.isUndone(uuid)) ? t("SF.Card.Undone") : "";
  }

  key(step = ""): string {
    return stepKey(this.parent.id ?? "", step);
  }

  /** The entries of this card for one actor: those in its ledger and those kept as receipts. */
  entriesOf<E extends Entry = Entry>(uuid: string): Ledger<E> {
    const live = linesUnder(ledgerModelOf(actorAt(uuid))?.ledger ?? {}, this.key());
    return { ...this.receipts[receiptKey(uuid)], ...Object.fromEntries(live) } as Ledger<E>;
  }

  /** The entry for a step, even if it has been undone since. */
  entry<E extends Entry = Entry>(uuid: string, step = ""): E | undefined {
    return this.entriesOf<E>(uuid)[this.key(step)];
  }

  isUndone(uuid: string, step = ""): boolean {
    return isUndone(this.entriesOf(uuid), this.key(step));
  }

  /** Whether it is too late to undo it: play has been started since, or its entries have left the ledger or soon will. */
  isClosed(uuid: string): boolean {
    const { ledger = {}, keptEntries } = ledgerModelOf(actorAt(uuid)) ?? {};
    const hasLeft = receiptKey(uuid) in this.receipts || (this.entered && !linesUnder(ledger, this.key()).length);
    return hasLeft || isClosed(ledger, this.key(), keptEntries);
  }
}

/** A message's card data, if it is a card of this kind. */
export const cardOf = <Card extends CardData>(
  message: ChatMessage.Implementation | null | undefined,
  kind: abstract new (...args: never[]) => Card,
): Card | null => modelOf(message, kind);
