import type { DeepPartial } from "../../foundry/fields";
import { onDemand } from "../../ui/on-demand";
import type { HouseRules } from "../rules/prices";

export { setSkin } from "../../skins/skin";
export { getHouseRules } from "./house-rules";

export const setHouseRules = async (changes: DeepPartial<HouseRules>) =>
  (await onDemand(import("./actions"))).setHouseRules(changes);

export const resetHouseRules = async () => (await onDemand(import("./actions"))).resetHouseRules();

export const exportCampaign = async () => (await onDemand(import("./file"))).exportCampaign();

export const importCampaign = async (text: unknown) => (await onDemand(import("./file"))).importCampaign(text);
