import { plural } from "../../foundry/text";
import { undoActions } from "../../ledger/undo-view";
import type { CardView } from "../../ui/cards/live";
import { allowanceFor, DEFAULT_RULES } from "../rules/prices";
import type { SessionCard } from "./party-card-model";
import { partyView } from "./party-view";

export const sessionCardView: CardView<SessionCard> = {
  template: "small-fortune/sessions/session-card",

  context: (card) => ({
    ...partyView(card),
    hours: plural("SF.Count.hours", card.hours, {
      count: card.hours.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 }),
    }),
    allowance: plural("SF.Session.Each", card.allowance ?? allowanceFor(card.hours, DEFAULT_RULES)),
    previously: card.previously,
  }),

  actions: undoActions,
};
