import { withCheckedOptions } from "../../foundry/api-options";
import { refuse } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { answerHit as answer, dealHit } from "./hit";
import { HitCard } from "./hit-card-model";

export const applyDamage = withCheckedOptions(dealHit, 2, "name stuff");

export const answerHit = (message: ChatMessage.Implementation, drama = 0) =>
  answer(cardOf(message, HitCard) ?? refuse("SF.Refusal.WrongCard"), "", drama);
