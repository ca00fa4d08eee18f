import type { ActorRef } from "../../foundry/actors";
import { actorRefSchema, flag, group, integer, labelled, list } from "../../foundry/fields";
import { CardData, cardSchema } from "../../ledger/card-model";

/** `secret` keeps an actor that no player owns off the players' card. */
export type Member = ActorRef & { secret: boolean };

const partySchema = () => ({ ...cardSchema(), members: list(group({ ...actorRefSchema(), secret: flag() })) });

/** Something that befalls many actors at once. Each has one ledger entry, under the card's id. */
export class PartyCard extends CardData {
  declare members: Member[];

  override get actors(): string[] {
    return this.members.map(({ uuid }) => uuid);
  }
}

export class SessionCard extends PartyCard {
  declare hours: number;

  static override defineSchema() {
    const hours = new foundry.data.fields.NumberField({ required: true, nullable: false, initial: 0, min: 0 });
    return labelled({ ...partySchema(), hours });
  }
}

export class DowntimeCard extends PartyCard {
  /** The Development Points awarded to each, unless the GM changed a share. */
  declare development: number;

  static override defineSchema() {
    return labelled({ ...partySchema(), development: integer(0, 0) });
  }
}
