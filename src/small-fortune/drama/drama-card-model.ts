import type { ActorRef } from "../../foundry/actors";
import { actorRefSchema, group, integer, labelled, text } from "../../foundry/fields";
import { CardData, cardSchema, type Offer } from "../../ledger/card-model";

/**
 * Points that move without a roll: an award, a request for one, an invoked Connection, lost Stuff.
 * Steps: what was done at once (blank), and "award" for what the GM is offered.
 */
export class DramaCard extends CardData {
  declare actor: ActorRef;
  declare reason: string;
  declare label: string;
  declare item: string;
  declare offered: number;

  static override defineSchema() {
    return labelled({
      ...cardSchema(),
      actor: group(actorRefSchema()),
      reason: text(),
      label: text(),
      item: text(),
      offered: integer(0, 0),
    });
  }

  override get actors(): string[] {
    return [this.actor.uuid];
  }

  override get offer(): Offer | null {
    const { actor, offered: drama, reason, label, item } = this;
    return drama ? { actor, drama, reason, label, item } : null;
  }
}
