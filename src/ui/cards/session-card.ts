import { counted } from "../../host/text";
import type { SessionCard } from "../../models/cards/party";
import { allowanceFor } from "../../rules/small-fortune/fold";
import type { CardView } from "./live";
import { partyView } from "./party-view";
import { stepActions } from "./steps";

export const view: CardView<SessionCard> = {
  template: "cards/session",

  context: (card) => ({
    ...partyView(card),
    hours: counted("SF.Count.hours", card.hours, {
      count: card.hours.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 }),
    }),
    allowance: counted("SF.Session.Each", allowanceFor(card.hours)),
  }),

  actions: stepActions,
};
