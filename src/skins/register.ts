import { SYSTEM } from "../foundry/system";
import { registerPartials } from "../ui/templates";
import { assignEmblem, clearPendingEmblem } from "./emblems";
import { applySkin, skinLabel, SKINS } from "./skin";

export function registerSkins(): void {
  game.settings.register(SYSTEM, "skin", {
    name: "SF.Skin.Setting",
    hint: "SF.Skin.SettingHint",
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(SKINS.map((skin) => [skin, skinLabel(skin)])),
    default: "paper",
    onChange: applySkin,
  });
  game.settings.register(SYSTEM, "highContrast", {
    name: "SF.Skin.contrast",
    hint: "SF.Skin.HighContrastHint",
    scope: "client",
    config: true,
    type: Boolean,
    default: false,
    onChange: applySkin,
  });
  registerPartials("skins", ["skin-picker"]);
  // Before anything is drawn, so that no other skin shows first or fetches its faces.
  Hooks.once("setup", applySkin);
  Hooks.on("preCreateActor", assignEmblem);
  Hooks.on("createActor", clearPendingEmblem);
}
