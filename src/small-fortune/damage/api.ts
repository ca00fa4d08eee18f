import { withCheckedOptions } from "../../foundry/api-options";
import { existingActor } from "../../foundry/guards";
import { refuse } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { answerHit as answer, dealHit } from "./hit";
import { HitCard } from "./hit-card-model";

export const applyDamage = withCheckedOptions(dealHit, 2, "name stuff");

export function answerHit(message: ChatMessage.Implementation, drama = 0): Promise<void> {
  const card = cardOf(message, HitCard) ?? refuse("SF.Refusal.WrongCard");
  return answer(existingActor(card.actor), card.key(), drama);
}
