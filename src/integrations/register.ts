import { holdSpoilers } from "../foundry/dice/spoilers";
import { releaseCards } from "../ui/cards/live";
import { registerChatCommand } from "./chat-command";
import { followDice } from "./dice-so-nice";
import { registerHotbar } from "./hotbar";
import { registerEnrichers } from "./links/enrichers";
import { registerShortcuts } from "./shortcuts";

/** What Foundry users expect of any system: the hotbar, a chat command, journal links, keys and 3D dice. */
export function registerIntegrations(): void {
  registerHotbar();
  registerChatCommand();
  registerEnrichers();
  registerShortcuts();

  followDice(releaseCards);
  holdSpoilers();
}
