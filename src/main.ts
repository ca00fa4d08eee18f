import "../styles/index.css";
import { api } from "./api";
import { registerFortunesDie } from "./fortunes-die/register";
import { registerDocuments } from "./foundry/documents/register";
import { registerMigrations } from "./foundry/migrations/register";
import { registerIntegrations } from "./integrations/register";
import { registerLedger } from "./ledger/register";
import { registerSkins } from "./skins/register";
import { registerSmallFortune } from "./small-fortune/register";
import { registerSystemCheck } from "./system-check/register";
import { registerInterface } from "./ui/register";

Hooks.once("init", () => {
  Object.assign(game, { fortune: api });
  registerDocuments();
  registerMigrations();
  registerInterface();
  registerSkins();
  registerLedger();
  registerSmallFortune();
  registerFortunesDie();
  registerIntegrations();
  registerSystemCheck();
});
