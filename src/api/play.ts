import { giveAward } from "../actions/award";
import { readRank } from "../actions/choice";
import { improveFortune as improve } from "../actions/fortune";
import type { ItemRef } from "../actions/guards";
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

export async function useItem(given: ItemRef, options?: { dialog?: boolean }) {
  const item: unknown = typeof given === "string" ? await fromUuid(given).catch(() => null) : given;
  return use(item instanceof Item ? item : refuse("SF.Refusal.NotAnItem"), known(options, "dialog"));
}

export const awardDrama = (actor: Actor.Implementation, amount = 1, reason = "") =>
  giveAward(actor, { drama: amount, label: reason });

export const applyDamage = checked(dealHit, 2, "name stuff");

export const answerHit = (message: Message, drama = 0) =>
  answer(cardOf(message, HitCard) ?? refuse("SF.Refusal.WrongCard"), "", drama);

export const improveFortune = (message: Message) =>
  improve(cardOf(message, RollCard) ?? refuse("SF.Refusal.WrongCard"));

export function undo(message: Message) {
  const card = cardOf(message, CardData);
  return card?.actors.length ? undoCard(card) : refuse("SF.Refusal.WrongCard");
}
