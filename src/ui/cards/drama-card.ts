import { t } from "../../host/text";
import type { DramaCard } from "../../models/cards/drama";
import type { Change } from "../../rules/small-fortune/tally";
import { effectsOf } from "../change-view";
import type { CardView } from "./live";
import { offerView, stepActions, undoView } from "./steps";

export const view: CardView<DramaCard> = {
  template: "cards/drama",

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
