import { refuse } from "../host/text";
import type { CardData } from "../models/cards/card";
import type { Keeper } from "../models/ledger";
import { commit, withdraw, type Drafter } from "./commit";

/**
 * Answers one step of a card, once, with a single write to the actor's ledger; says whether this call did it.
 * The card shows the answer by reading that entry, so a payment and its effect cannot come apart.
 */
export async function answerStep<Change extends object, State>(
  card: CardData,
  keeper: Keeper<Change, State>,
  step: string,
  drafter: Drafter<Change, State>,
): Promise<boolean> {
  const actor = keeper.parent;
  const gone = () => !game.messages.has(card.key());
  if (gone()) refuse("SF.Refusal.CardGone");
  if (!card.isOpen(actor.uuid, step) || !(await commit(keeper, card.key(step), drafter))) return false;
  if (!gone()) return true;
  await withdraw(actor, card.key(step));
  return refuse("SF.Refusal.CardGone");
}
