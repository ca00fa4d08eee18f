import { bareRoll, type Bare } from "../actions/bare-roll";
import { requestRoll as request } from "../actions/request";
import { refuse } from "../host/text";
import { cardOf } from "../models/cards/card";
import { RequestCard } from "../models/cards/request";
import { RollCard } from "../models/cards/roll";
import { answerRequest as answer } from "../ui/answer-request";
import { opposeAs, opposeBare } from "../ui/oppose";
import type { RollOptions } from "../ui/start-roll";
import { checked, CHOICE, known, ROLL } from "./options";

export { openTable } from "../ui/windows/table";

type Message = ChatMessage.Implementation;

const BARE = "name difficulty target visibility";

export const requestRoll = checked(
  request,
  0,
  "actors note skill difficulty visibility target outcomes fortune contest",
);

export const rollDice = (dice: number, options?: Bare) => bareRoll({ ...known(options, BARE), dice });

export function oppose(message: Message, side: Actor.Implementation | Bare, options?: RollOptions) {
  const card = cardOf(message, RollCard) ?? refuse("SF.Refusal.WrongCard");
  return side instanceof Actor || !side
    ? opposeAs(card, side, known(options, ROLL))
    : opposeBare(card, { ...known(options, `${BARE} dialog`), ...known(side, `dice rank ${BARE}`) });
}

export const answerRequest = (message: Message, actor: Actor.Implementation, options?: RollOptions) =>
  answer(cardOf(message, RequestCard) ?? refuse("SF.Refusal.WrongCard"), actor, known(options, `${CHOICE} dialog`));
