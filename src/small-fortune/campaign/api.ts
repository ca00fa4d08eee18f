export { setSkin } from "../../skins/skin";
export { getHouseRules, resetHouseRules, setHouseRules } from "./actions";
export { exportCampaign, importCampaign } from "./file";
