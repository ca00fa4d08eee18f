import { withCheckedOptions } from "../../foundry/api-options";
import { takeDowntime } from "./downtime";
import { startSessionWithWarning } from "./start-session";

export { writeChronicle as recap } from "./chronicle/page";

export const startSession = withCheckedOptions(startSessionWithWarning, 0, "hours actors");

export const downtime = withCheckedOptions(takeDowntime, 0, "developmentPoints actors");
