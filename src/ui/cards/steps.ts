// The steps that several kinds of card share: an award on offer, and undo.
import { settleOffer } from "../../actions/award";
import { isOver, mayUndo, undoCard } from "../../actions/undo";
import { t } from "../../host/text";
import { actorAt, type CardData } from "../../models/cards/card";
import type { Change } from "../../rules/small-fortune/tally";
import type { Actions } from "../view";

/** For the `sf-offer` partial. */
export function offerView(card: CardData) {
  const { offer } = card;
  if (!offer) return null;
  const { uuid } = offer.actor;
  const granted = card.answer<Change>(uuid, "award")?.drama;
  const undone = card.isUndone(uuid, "award");
  if (undone && granted === undefined) return null;
  const open = card.isOpen(uuid, "award");
  const settled = granted ? t("SF.Award.Granted", { amount: granted }) : t("SF.Award.Declined");
  return {
    ...offer,
    reason: t(`SF.Reason.${offer.reason}`),
    mayGrant: open && game.user.isGM,
    undone,
    granted: !!granted,
    status: granted === undefined ? open && t("SF.Award.Waiting", { amount: offer.drama }) : settled,
  };
}

/** For the `sf-undo` partial: the button, or why there is none. */
export function undoView(card: CardData) {
  const undone = card.actors.some((uuid) => card.isUndone(uuid));
  const gone = card.actors.length > 0 && !card.actors.some(actorAt);
  const why = (gone && "SF.Card.Gone") || (isOver(card) && "SF.Card.Closed");
  return { undone, may: mayUndo(card), why: !undone && why && t(why) };
}

export const stepActions: Actions<CardData> = {
  grant: (card, { fields }) => settleOffer(card, fields.amount),
  decline: (card) => settleOffer(card, 0),
  undo: (card) => undoCard(card),
};
