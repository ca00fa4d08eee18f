import { SYSTEM } from "../foundry/system";
import { onDetachedWindow } from "../foundry/versions";
import { assignEmblem, clearPendingEmblem } from "./emblems";
import { applySkin, applySkinTo } from "./skin";

export function registerSkins(): void {
  game.settings.register(SYSTEM, "skin", {
    scope: "world",
    config: false,
    type: String,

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
  // Before anything is drawn, so that no other skin shows first or fetches its faces.
  Hooks.once("setup", applySkin);
  onDetachedWindow(applySkinTo);
  Hooks.on("preCreateActor", assignEmblem);
  Hooks.on("createActor", clearPendingEmblem);
}
