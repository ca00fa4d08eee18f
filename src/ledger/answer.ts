import { refuse } from "../foundry/text";
import type { Draft } from "./append";
import type { CardData } from "./card-model";
import { commit } from "./commit";
import { retract } from "./companion";
import type { LedgerModel } from "./ledger-model";

/**
 * Answers one step of a card, once, with a single write to the actor's ledger; says whether this call did it.
 * The card shows the answer by reading that entry, so a payment and its effect cannot come apart.
 */
export async function answerStep<Change extends object, State, Card extends CardData>(
  card: Card,
  model: LedgerModel<Change, State>,
  step: string,
  drafter: (state: State, stored: Card) => Draft<Change>,
): Promise<boolean> {
  // The card may be changed or deleted while the answer is on its way.
  const stored = () => (game.messages.get(card.key()) ?? refuse("SF.Refusal.CardGone")).system as unknown as Card;
  if (!stored().isOpen(model.parent.uuid, step)) return false;
  const answered = await commit(model, card.key(step), (state) => drafter(state, stored()));
  const wasted = answered && !game.messages.has(card.key()) && (await retract([model], card.key(step)));
  return wasted ? refuse("SF.Refusal.CardGone") : answered;
}
