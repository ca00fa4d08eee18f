import { undoActions } from "../../ledger/undo-view";
import type { CardView } from "../../ui/cards/live";
import type { DowntimeCard } from "./party-card-model";
import { partyView } from "./party-view";

export const downtimeCardView: CardView<DowntimeCard> = {
  template: "small-fortune/sessions/downtime-card",
  context: partyView,
  actions: undoActions,
};
