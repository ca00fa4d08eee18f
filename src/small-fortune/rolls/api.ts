import { checkOptions } from "../../foundry/api-options";
import { refuse, shortText } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { BARE_OPTIONS, bareRoll, type Bare } from "./bare-roll";
import { readRank, ROLL_OPTIONS } from "./choice";
import { improveFortune as improve } from "./fortune";
import { RollCard } from "./roll-card-model";
import { startRoll, type RollOptions } from "./start-roll";

export function roll(actor: Actor.Implementation, given?: RollOptions & { note?: string; target?: unknown }) {
  const { note = "", target = null, ...options } = checkOptions(given, `${ROLL_OPTIONS} against note target`) ?? {};
  return startRoll(actor, options, { note: shortText(note), target: target === null ? null : readRank(target) });
}

export const improveFortune = (message: ChatMessage.Implementation) =>
  improve(cardOf(message, RollCard) ?? refuse("SF.Refusal.WrongCard"));

export const rollDice = (dice: number, options?: Bare) => bareRoll({ ...checkOptions(options, BARE_OPTIONS), dice });

export { setSceneCondition } from "./scene-conditions";
