import { registerRequest } from "../../requests/register";
import { TABLE_TOOLS } from "../../ui/slots/table-tools";
import { registerSceneConditions } from "../rolls/scene-conditions";
import { requestCardView, requestKind } from "./request-card";
import { RequestCard } from "./request-card-model";
import { askRequest } from "./request-dialog";

/** The GM's requests for rolls, and the conditions under which they are made. */
export function registerRequests(): void {
  registerRequest("request", RequestCard, requestKind, requestCardView);
  TABLE_TOOLS.push({ label: "SF.Request.Title", icon: "hand-point-right", run: (opener) => askRequest({}, opener) });
  registerSceneConditions();
}
