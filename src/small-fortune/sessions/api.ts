import { checkOptions } from "../../foundry/api-options";
import { onDemand } from "../../ui/on-demand";
import type { DowntimeOptions } from "./downtime";
import type { SessionOptions } from "./start-session";

const tools = () => onDemand(import("./gm-tools"));

export const recap = async () => (await tools()).writeChronicle();

export const startSession = async (options?: SessionOptions) =>
  (await tools()).startSessionWithWarning(checkOptions(options, "hours actors"));

export const downtime = async (options?: DowntimeOptions) =>
  (await tools()).takeDowntime(checkOptions(options, "developmentPoints actors"));
