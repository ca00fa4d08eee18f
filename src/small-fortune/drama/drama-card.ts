import { t } from "../../foundry/text";
import { undoView } from "../../ledger/undo-view";
import type { CardView } from "../../ui/cards/live";
import { effectsOf } from "../actors/entry-view";
import type { Change } from "../rules/tally";
import type { DramaCard } from "./drama-card-model";
import { offerView, stepActions } from "./offer-view";

export const dramaCardView: CardView<DramaCard> = {
  template: "small-fortune/drama/drama-card",

  context(card) {
    const done = card.answer<Change>(card.actor.uuid);
    return {
      reason: t(`SF.Reason.${card.reason}`),
      label: card.label,
      effects: done ? effectsOf(done) : [],
      offer: offerView(card),
      undo: undoView(card),
    };
  },

  actions: stepActions,
};
