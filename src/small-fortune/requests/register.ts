import { registerCard } from "../../ui/cards/live";
import { TABLE_TOOLS } from "../../ui/table-tools";
import { requestCardView } from "./request-card";
import { RequestCard } from "./request-card-model";
import { askRequest } from "./request-dialog";

/** The GM's requests for rolls. */
export function registerRequests(): void {
  registerCard("request", RequestCard, requestCardView);
  TABLE_TOOLS.push({ label: "SF.Request.Title", icon: "hand-point-right", run: (opener) => askRequest({}, opener) });
}
