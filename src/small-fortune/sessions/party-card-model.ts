import { withSchema } from "../../foundry/documents/data-model";
import { actorRefSchema, decimal, flag, group, integer, list, optionalInteger, text } from "../../foundry/fields";
import { CardData } from "../../ledger/card-model";

declare module "../../ledger/card-model" {
  interface CardTypes {
    session: SessionCard;
    downtime: DowntimeCard;
  }
}

const partySchema = () => ({
  members: list(
    group({
      ...actorRefSchema(),
      /** Keeps an actor that no player owns off the players' card. */
      secret: flag(),
      drama: integer(),
      development: integer(),
      /** How many wounds were cleared. */
      cleared: integer(),
    }),
  ),
});

/** Something that happens to many actors at once. Each has one ledger entry, under the card's id. */
export class PartyCard extends withSchema(CardData, partySchema) {
  override get actors(): string[] {
    return this.members.map(({ uuid }) => uuid);
  }
}

export class SessionCard extends withSchema(PartyCard, () => ({
  hours: decimal(0, 0),
  /** Null on a card from before there were house rules. */
  allowance: optionalInteger(0),
  /** The opening paragraphs of the last session's chronicle. */
  previously: list(text()),
})) {}

export class DowntimeCard extends withSchema(PartyCard, () => ({
  /** The Development Points awarded to each, unless the GM changed a share. */
  development: integer(0, 0),
})) {}
