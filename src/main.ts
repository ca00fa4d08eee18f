import "../styles/index.css";
import { registerDocuments } from "./foundry/documents/register";
import { registerMigrations } from "./foundry/migrations/register";
import { registerInterface } from "./ui/register";
import { registerFortunesDie } from "./fortunes-die/register";
import { registerSmallFortune } from "./small-fortune/register";
import { registerSkins } from "./skins/register";
import { registerIntegrations } from "./integrations/register";
import { registerSystemCheck } from "./system-check/register";
import { api } from "./api";

Hooks.once("init", () => {
  Object.assign(game, { fortune: api });
  registerDocuments();
  registerMigrations();
  registerInterface();
  registerSkins();
  registerSmallFortune();
  registerFortunesDie();
  registerIntegrations();
  registerSystemCheck();
});
