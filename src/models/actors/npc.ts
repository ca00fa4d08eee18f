import { CRITICAL, TRIVIAL } from "../../rules/small-fortune/damage";
import { BURN_CODES } from "../../rules/small-fortune/exchange";
import { MAX_POOL } from "../../rules/small-fortune/roll";
import { integer, labelled, oneOf, text } from "../fields";
import { FortuneActorData, fortuneActorSchema } from "./fortune-actor";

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
