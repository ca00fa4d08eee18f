import "../styles/index.css";
import { api } from "./api";
import { FortuneRoll } from "./dice/fortune-roll";
import { registerSettings } from "./host/settings";
import { followChanges, settingsChanged } from "./integrations/changes";
import { registerDocuments } from "./integrations/documents";
import { registerStatuses, WOUND_STATUSES } from "./integrations/statuses";
import { registerModels } from "./models";
import { registerSheets } from "./ui/sheets/sheets";

Hooks.once("init", () => {
  Object.assign(game, { fortune: { ...api, FortuneRoll } });
  CONFIG.Dice.rolls.push(FortuneRoll);
  registerSettings(settingsChanged);
  registerModels();
  registerDocuments();
  registerStatuses(WOUND_STATUSES);
  registerSheets();
  followChanges();
});
