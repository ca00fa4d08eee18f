import { expose } from "../api";
import { tellOfAbsentGM } from "../integrations/absent-gm";
import { RequestCard } from "../models/cards/request";
import { registerModels } from "../models/register";
import { TABLE_TOOLS } from "../ui/windows/table-tools";

/** What joins rolls together: contests, roll requests and the GM's table. */
export function setUpScene(): void {
  registerModels({ ChatMessage: { request: RequestCard } });
  tellOfAbsentGM();
  TABLE_TOOLS.push({
    label: "SF.Request.Title",
    icon: "hand-point-right",
    run: async (opener) => (await import("../ui/windows/request-dialog")).askRequest({}, opener),
  });
  expose(() => import("../api/scene"), ["oppose", "requestRoll", "answerRequest", "rollDice", "openTable"]);
}
