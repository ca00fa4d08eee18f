import { checkOptions } from "../../foundry/api-options";
import { refuse } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { BARE_OPTIONS, type Bare } from "../rolls/bare-roll";
import { ROLL_OPTIONS } from "../rolls/choice";
import { RollCard } from "../rolls/roll-card-model";
import type { RollOptions } from "../rolls/start-roll";
import { opposeAs, opposeBare } from "./oppose";

export function oppose(message: ChatMessage.Implementation, side: Actor.Implementation | Bare, options?: RollOptions) {
  const card = cardOf(message, RollCard) ?? refuse("SF.Refusal.WrongCard");
  return side instanceof Actor || !side
    ? opposeAs(card, side, checkOptions(options, ROLL_OPTIONS))
    : opposeBare(card, {
        ...checkOptions(options, `${BARE_OPTIONS} dialog`),
        ...checkOptions(side, `dice rank ${BARE_OPTIONS}`),
      });
}
