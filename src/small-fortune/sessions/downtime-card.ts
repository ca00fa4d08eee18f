import type { CardView } from "../../ui/cards/live";
import { stepActions } from "../drama/offer-view";
import type { DowntimeCard } from "./party-card-model";
import { partyView } from "./party-view";

export const downtimeCardView: CardView<DowntimeCard> = {
  template: "small-fortune/sessions/downtime-card",
  context: partyView,
  actions: stepActions,
};
