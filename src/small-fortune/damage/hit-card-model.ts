import { withSchema } from "../../foundry/documents/data-model";
import { actorRefSchema, group, integer, text } from "../../foundry/fields";
import { CardData } from "../../ledger/card-model";
import { COMPLETE, TRIVIAL } from "../rules/damage";

declare module "../../ledger/card-model" {
  interface CardTypes {
    hit: HitCard;
  }
}

const hitSchema = () => ({
  actor: group(actorRefSchema()),
  stuff: group({ id: text(), name: text() }),
  level: integer(TRIVIAL, TRIVIAL, COMPLETE),
  /** The name that the wound will carry. */
  label: text(),
});

/** A hit on an actor or on its Stuff. */
export class HitCard extends withSchema(CardData, hitSchema) {
  override get actors(): string[] {
    return [this.actor.uuid];
  }
}
