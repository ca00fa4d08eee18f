import { refuse } from "../host/text";
import type { CardData } from "../models/cards/card";
import type { Keeper } from "../models/ledger";
import { commit, type Draft } from "./commit";

/**
 * Answers one step of a card, once, with a single write to the actor's ledger; says whether this call did it.
 * The card shows the answer by reading that entry, so a payment and its effect cannot come apart.
 */
export async function answerStep<Change extends object, State, Card extends CardData>(
  card: Card,
  keeper: Keeper<Change, State>,
  step: string,
  drafter: (state: State, stored: Card) => Draft<Change>,
): Promise<boolean> {
  // The card may be changed or deleted while the answer is on its way.
  const stored = () => (game.messages.get(card.key()) ?? refuse("SF.Refusal.CardGone")).system as unknown as Card;
  if (!stored().isOpen(keeper.parent.uuid, step)) return false;
  return commit(keeper, card.key(step), (state) => drafter(state, stored()));
}
