import { actorAt } from "../../foundry/actors";
import { withSchema } from "../../foundry/documents/data-model";
import { actorRefSchema, group, text } from "../../foundry/fields";
import { CardData } from "../../ledger/card-model";
import { undoActions, undoView } from "../../ledger/undo-view";
import type { CardView } from "../../ui/cards/live";

declare module "../../ledger/card-model" {
  interface CardTypes {
    twist: TwistCard;
  }
}

const twistSchema = () => ({
  /** The owner of the Trait, Goal or Connection, and its name. */
  actor: group(actorRefSchema()),
  label: text(),
  /** What the GM told the table. */
  note: text(),
  /** The id of the card on which it was offered. */
  replyTo: text(),
});

/** A twist that the GM has told. It holds nothing of the roll behind it, which may be private. */
export class TwistCard extends withSchema(CardData, twistSchema) {
  override get actors(): string[] {
    return [this.actor.uuid];
  }

  override get repliesTo(): string {
    return this.replyTo;
  }
}

export const twistCardView: CardView<TwistCard> = {
  template: "small-fortune/twists/twist-card",

  context: (card) => ({
    name: card.actor.name,
    img: actorAt(card.actor.uuid)?.img,
    label: card.label,
    note: card.note,
    undo: undoView(card),
  }),

  actions: undoActions,
};
