import { bareRoll, type Bare } from "../actions/bare-roll";
import { refuse } from "../host/text";
import { cardOf } from "../models/cards/card";
import { RequestCard } from "../models/cards/request";
import { RollCard } from "../models/cards/roll";
import { answerRequest as answer } from "../ui/answer-request";
import { opposeAs, opposeBare } from "../ui/oppose";
import type { RollOptions } from "../ui/start-roll";

export { requestRoll } from "../actions/request";
export { openTable } from "../ui/windows/table";

type Message = ChatMessage.Implementation;

export const rollDice = (dice: number, options: Bare = {}) => bareRoll({ ...options, dice });

export function oppose(message: Message, side: Actor.Implementation | Bare, options?: RollOptions) {
  const card = cardOf(message, RollCard) ?? refuse("SF.Refusal.WrongCard");
  return side instanceof Actor || !side ? opposeAs(card, side, options) : opposeBare(card, side);
}

export const answerRequest = (message: Message, actor: Actor.Implementation, options?: RollOptions) =>
  answer(cardOf(message, RequestCard) ?? refuse("SF.Refusal.WrongCard"), actor, options);
