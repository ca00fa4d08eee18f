import { withSchema } from "../../foundry/documents/data-model";
import { integer, oneOf, text } from "../../foundry/fields";
import { BURN_CODES } from "../rules/combat/exchange";
import { CRITICAL, TRIVIAL } from "../rules/damage";
import { MAX_POOL } from "../rules/rolls/roll";
import { FortuneActorData } from "./actor-model";

/** What an NPC's Drama is spent on when it is hit: staying in the fight, nothing, or what the GM says each time. */
export const DRAMA_HABITS = ["stay", "never", "ask"] as const;

const schema = () => ({
  concept: text(),
  dice: integer(3, 0, MAX_POOL),
  /** The id of the Skill it fights with; "none" for its dice count, and blank until the GM has said. */
  usualSkill: text(),
  /** The code of the burn it makes in every exchange that allows it. */
  standingBurn: oneOf(BURN_CODES),
  /** It leaves a fight on a wound of this level or worse. */
  quitsAt: integer(CRITICAL, TRIVIAL, CRITICAL),
  spendsDrama: oneOf(DRAMA_HABITS),
});

export class NpcData extends withSchema(FortuneActorData, schema) {
  override get plainDice(): number {
    return this.dice;
  }
}
