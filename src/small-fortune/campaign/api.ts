import { onDemand } from "../../ui/on-demand";

export { setSkin } from "../../skins/skin";
export { getHouseRules, resetHouseRules, setHouseRules } from "./actions";

export const exportCampaign = async () => (await onDemand(import("./file"))).exportCampaign();

export const importCampaign = async (text: unknown) => (await onDemand(import("./file"))).importCampaign(text);
