import { integer, labelled, oneOf, text } from "../../foundry/fields";
import { BURN_CODES } from "../rules/combat/exchange";
import { CRITICAL, TRIVIAL } from "../rules/damage";
import { MAX_POOL } from "../rules/rolls/roll";
import { FortuneActorData, fortuneActorSchema } from "./actor-model";

export class NpcData extends FortuneActorData {
  declare concept: string;
  declare dice: number;
  /** The id of the Skill it fights with; blank for its dice count. */
  declare usualSkill: string;
  /** The code of the burn it makes in every exchange that allows it. */
  declare standingBurn: string;
  /** It leaves a fight on a wound of this level or worse. */
  declare quitsAt: number;

  static override defineSchema() {
    return labelled({
      ...fortuneActorSchema(),
      concept: text(),
      dice: integer(3, 0, MAX_POOL),
      usualSkill: text(),
      standingBurn: oneOf(BURN_CODES),
      quitsAt: integer(CRITICAL, TRIVIAL, CRITICAL),
    });
  }

  override get plainDice(): number {
    return this.dice;
  }
}
