import { actorAt } from "../foundry/actors";
import { t } from "../foundry/text";
import type { Actions } from "../ui/view";
import type { CardData } from "./card-model";
import { isCardClosed, mayUndoCard, undoCard } from "./undo";

/** For the `sf-undo` partial: the button, or why there is none. */
export function undoView(card: CardData) {
  const undone = card.actors.some((uuid) => card.isUndone(uuid));
  const gone = card.actors.length > 0 && !card.actors.some(actorAt);
  const why = (gone && "SF.Card.Gone") || (isCardClosed(card) && "SF.Card.Closed");
  return { undone, may: mayUndoCard(card), why: !undone && why && t(why) };
}

export const undoActions: Actions<CardData> = { undo: (card) => undoCard(card) };
