import { MIGRATIONS } from "../foundry/migrations/list";
import { registerActors } from "./actors/register";
import { registerCampaign } from "./campaign/register";
import { registerClocks } from "./clocks/register";
import { registerCombat } from "./combat/register";
import { registerContests } from "./contests/register";
import { registerDamage } from "./damage/register";
import { registerDrama } from "./drama/register";
import { tellOfAbsentGM } from "./gm-table/absent-gm";
import { registerItems } from "./items/register";
import { registerOnboarding } from "./onboarding/register";
import { registerRehearsal } from "./rehearsal/register";
import { registerRequests } from "./requests/register";
import { registerRolls } from "./rolls/register";
import { registerSessions } from "./sessions/register";
import { registerStatBlocks } from "./stat-blocks/register";
import { registerSuggestions } from "./suggestions/register";
import { registerTwists } from "./twists/register";

/** Small Fortune, feature by feature. The GM's table shows their tools in this order. */
export function registerSmallFortune(): void {
  registerActors();
  registerItems();
  registerRolls();
  registerContests();
  registerRequests();
  registerDrama();
  registerDamage();
  registerCombat();
  registerSessions();
  registerSuggestions();
  registerStatBlocks();
  registerClocks();
  registerTwists();
  registerRehearsal();
  tellOfAbsentGM();
  registerCampaign();
  registerOnboarding();
  MIGRATIONS.push(async () => (await import("./migrations/format-3")).FORMAT_3);
}
