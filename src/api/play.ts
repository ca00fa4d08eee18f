import { giveAward } from "../actions/award";
import { readRank } from "../actions/choice";
import { improveFortune as improve } from "../actions/fortune";
import { answerHit as answer, dealHit } from "../actions/hit";
import { undoCard } from "../actions/undo";
import { refuse, shortText } from "../host/text";
import { CardData, cardOf } from "../models/cards/card";
import { HitCard } from "../models/cards/hit";
import { RollCard } from "../models/cards/roll";
import { startRoll, type RollOptions } from "../ui/start-roll";
import { useItem as use } from "../ui/use-item";
import { checked, known, ROLL } from "./options";

type Message = ChatMessage.Implementation;

export function roll(actor: Actor.Implementation, given?: RollOptions & { note?: string; target?: unknown }) {
  const { note = "", target = null, ...options } = known(given, `${ROLL} against note target`) ?? {};
  return startRoll(actor, options, { note: shortText(note), target: target === null ? null : readRank(target) });
}

export const useItem = checked(use, 1, "dialog");

export const awardDrama = (actor: Actor.Implementation, amount = 1, reason = "") =>
  giveAward(actor, { drama: amount, label: reason });

export const applyDamage = checked(dealHit, 2, "name stuff");

export const answerHit = (message: Message, drama = 0) =>
  answer(cardOf(message, HitCard) ?? refuse("SF.Refusal.WrongCard"), "", drama);

export const improveFortune = (message: Message) =>
  improve(cardOf(message, RollCard) ?? refuse("SF.Refusal.WrongCard"));

export const undo = (message: Message) => undoCard(cardOf(message, CardData) ?? refuse("SF.Refusal.WrongCard"));
