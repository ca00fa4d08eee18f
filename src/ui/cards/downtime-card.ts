import type { DowntimeCard } from "../../models/cards/party";
import type { CardView } from "./live";
import { partyView } from "./party-view";
import { stepActions } from "./steps";

export const view: CardView<DowntimeCard> = { template: "cards/downtime", context: partyView, actions: stepActions };
