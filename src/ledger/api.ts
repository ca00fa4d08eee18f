import { refuse } from "../foundry/text";
import { CardData, cardOf } from "./card-model";
import { undoCard } from "./undo";

export function undo(message: ChatMessage.Implementation) {
  const card = cardOf(message, CardData);
  return card?.actors.length ? undoCard(card) : refuse("SF.Refusal.WrongCard");
}
