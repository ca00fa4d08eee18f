import { registerModels } from "../../foundry/documents/models";
import { SYSTEM } from "../../foundry/system";
import { settingsChanged } from "../../ui/cards/follow-changes";
import { onDemand } from "../../ui/on-demand";
import { registerSettingsButton } from "../../ui/slots/settings-button";
import { registerActorSheet } from "../../ui/sheets/sheets";
import { TABLE_TOOLS } from "../../ui/slots/table-tools";
import { loadHouseRules } from "./house-rules";
import { SharedData, shareWithPlayers } from "./shared-model";
import { SharedSheet } from "./shared-sheet";
import { applyHouseTexts } from "./texts";

const openCampaign = async (opener?: object) => (await onDemand(import("./campaign-window"))).openCampaign(opener);

function applyHouseRules(): void {
  loadHouseRules();
  applyHouseTexts();
}

/** House rules, the party's shared actor, and the window in which the GM sets up a campaign. */
export function registerCampaign(): void {
  game.settings.register(SYSTEM, "houseRules", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange() {
      applyHouseRules();
      settingsChanged();
    },
  });
  registerModels({ Actor: { shared: SharedData } });
  registerActorSheet(SharedSheet, ["shared"]);
  Hooks.on("preCreateActor", shareWithPlayers);
  Hooks.once("setup", applyHouseRules);
  registerSettingsButton("campaign", {
    label: "SF.Campaign.Title",
    hint: "SF.Campaign.Hint",
    icon: "sliders",
    run: openCampaign,
  });
  TABLE_TOOLS.push({ label: "SF.Campaign.Title", icon: "sliders", run: openCampaign });
}
