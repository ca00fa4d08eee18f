import { t } from "../../foundry/text";
import { undoActions, undoView } from "../../ledger/undo-view";
import type { CardView } from "../../ui/cards/live";
import { effectsOf, pointEffects } from "../actors/entry-view";
import type { FortuneEntry } from "../rules/record/entry";
import type { DramaCard } from "./drama-card-model";
import { cardOfferView, offerActions } from "./offer-view";

export const dramaCardView: CardView<DramaCard> = {
  template: "small-fortune/drama/drama-card",

  context(card) {
    const done = card.entry<FortuneEntry>(card.actor.uuid);
    return {
      reason: t(`SF.Reason.${card.reason}`),
      label: card.label,
      effects: done ? effectsOf(done) : pointEffects(card),
      note: card.note,
      term: done?.advance ? "development" : "drama",
      offer: cardOfferView(card, card.actor),
      undo: undoView(card),
    };
  },

  actions: { ...undoActions, ...offerActions },
};
