import "../styles/index.css";
import { api } from "./api";
import { followChanges } from "./integrations/changes";
import { registerDocuments } from "./integrations/documents";
import { setUpCombat } from "./setup/combat";
import { setUpEcosystem } from "./setup/ecosystem";
import { setUpFormat } from "./setup/format";
import { setUpFortunesDie } from "./setup/fortunes-die";
import { setUpGuidance } from "./setup/guidance";
import { setUpLife } from "./setup/life";
import { setUpPlay } from "./setup/play";
import { setUpScene } from "./setup/scene";
import { registerSheets } from "./ui/sheets/sheets";

Hooks.once("init", () => {
  Object.assign(game, { fortune: api });
  registerDocuments();
  setUpFormat();
  setUpPlay();
  setUpScene();
  setUpCombat();
  setUpLife();
  setUpFortunesDie();
  setUpGuidance();
  setUpEcosystem();
  registerSheets();
  followChanges();
});
