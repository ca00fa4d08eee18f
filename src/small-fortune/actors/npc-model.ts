import { withSchema } from "../../foundry/documents/data-model";
import { integer, oneOf, text } from "../../foundry/fields";
import { BURN_CODES } from "../rules/combat/exchange";
import { CRITICAL, TRIVIAL } from "../rules/damage";
import { MAX_POOL } from "../rules/rolls/roll";
import { FortuneActorData } from "./actor-model";

const schema = () => ({
  concept: text(),
  dice: integer(3, 0, MAX_POOL),
  /** The id of the Skill it fights with; blank for its dice count. */
  usualSkill: text(),
  /** The code of the burn it makes in every exchange that allows it. */
  standingBurn: oneOf(BURN_CODES),
  /** It leaves a fight on a wound of this level or worse. */
  quitsAt: integer(CRITICAL, TRIVIAL, CRITICAL),
});

export class NpcData extends withSchema(FortuneActorData, schema) {
  override get plainDice(): number {
    return this.dice;
  }
}
