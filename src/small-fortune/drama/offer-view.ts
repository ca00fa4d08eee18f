// The steps that several kinds of card share: an award on offer, and undo.
import { t } from "../../foundry/text";
import type { CardData } from "../../ledger/card-model";
import { undoCard } from "../../ledger/undo";
import type { Actions } from "../../ui/view";
import type { Change } from "../rules/tally";
import { settleOffer } from "./award";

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

export const stepActions: Actions<CardData> = {
  grant: (card, { fields }) => settleOffer(card, fields.amount),
  decline: (card) => settleOffer(card, 0),
  undo: (card) => undoCard(card),
};
