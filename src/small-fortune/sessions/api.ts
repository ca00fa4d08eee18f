import { withCheckedOptions } from "../../foundry/api-options";
import { takeDowntime } from "./downtime";
import { startSession as start } from "./start-session";

export { writeRecap as recap } from "./recap";

export const startSession = withCheckedOptions(start, 0, "hours actors");

export const downtime = withCheckedOptions(takeDowntime, 0, "developmentPoints actors");
