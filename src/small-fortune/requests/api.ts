import { checkOptions, withCheckedOptions } from "../../foundry/api-options";
import { refuse } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { ANSWER_OPTIONS } from "../rolls/choice";
import type { RollOptions } from "../rolls/start-roll";
import { answerRequest as answer } from "./answer-request";
import { requestRoll as request } from "./request";
import { RequestCard } from "./request-card-model";

export const requestRoll = withCheckedOptions(
  request,
  0,
  "actors note skill difficulty bonus visibility target need outcomes fortune show contest",
);

export const answerRequest = (
  message: ChatMessage.Implementation,
  actor: Actor.Implementation,
  options?: RollOptions,
) =>
  answer(cardOf(message, RequestCard) ?? refuse("SF.Refusal.WrongCard"), actor, checkOptions(options, ANSWER_OPTIONS));
