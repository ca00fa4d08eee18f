import { withSchema } from "../../foundry/documents/data-model";
import { actorRefSchema, decimal, flag, group, integer, list } from "../../foundry/fields";
import { CardData } from "../../ledger/card-model";

declare module "../../ledger/card-model" {
  interface CardTypes {
    session: SessionCard;
    downtime: DowntimeCard;
  }
}

const partySchema = () => ({
  /** `secret` keeps an actor that no player owns off the players' card. */
  members: list(group({ ...actorRefSchema(), secret: flag() })),
});

/** Something that happens to many actors at once. Each has one ledger entry, under the card's id. */
export class PartyCard extends withSchema(CardData, partySchema) {
  override get actors(): string[] {
    return this.members.map(({ uuid }) => uuid);
  }
}

export class SessionCard extends withSchema(PartyCard, () => ({ hours: decimal(0, 0) })) {}

export class DowntimeCard extends withSchema(PartyCard, () => ({
  /** The Development Points awarded to each, unless the GM changed a share. */
  development: integer(0, 0),
})) {}
