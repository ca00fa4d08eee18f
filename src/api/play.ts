import { giveAward } from "../actions/award";
import { improveFortune as improve } from "../actions/fortune";
import { answerHit as answer, dealHit } from "../actions/hit";
import { undoCard } from "../actions/undo";
import { refuse } from "../host/text";
import { CardData, cardOf } from "../models/cards/card";
import { HitCard } from "../models/cards/hit";
import { RollCard } from "../models/cards/roll";
import { startRoll, type RollOptions } from "../ui/start-roll";

export { useItem } from "../ui/use-item";

type Message = ChatMessage.Implementation;

export const roll = (actor: Actor.Implementation, options?: RollOptions) => startRoll(actor, options);

export const awardDrama = (actor: Actor.Implementation, amount = 1, reason = "") =>
  giveAward(actor, { drama: amount, label: reason });

export const applyDamage = dealHit;

export const answerHit = (message: Message, drama = 0) =>
  answer(cardOf(message, HitCard) ?? refuse("SF.Refusal.WrongCard"), "", drama);

export const improveFortune = (message: Message) =>
  improve(cardOf(message, RollCard) ?? refuse("SF.Refusal.WrongCard"));

export const undo = (message: Message) => undoCard(cardOf(message, CardData) ?? refuse("SF.Refusal.WrongCard"));
