import { D20Roll } from "../dice/d20-roll";
import { registerStatuses } from "../integrations/statuses";
import { D20_STATUSES, D20Data } from "../models/fortunes-die/actor";
import { AttackData } from "../models/fortunes-die/attack";
import { D20ChangeCard, D20RollCard } from "../models/fortunes-die/cards";
import { registerModels } from "../models/register";

/** The Fortune's Die ability scores: a d20 actor type with its attacks and cards. */
export function setUpFortunesDie(): void {
  CONFIG.Dice.rolls.push(D20Roll);
  registerModels({
    Actor: { d20: D20Data },
    Item: { attack: AttackData },
    ChatMessage: { d20Roll: D20RollCard, d20Change: D20ChangeCard },
  });
  registerStatuses(D20_STATUSES);
}
