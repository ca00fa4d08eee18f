import { alignEffects } from "../integrations/active-effects";
import { registerChatCommand } from "../integrations/chat-command";
import { followDice } from "../integrations/dice-so-nice";
import { registerEnrichers } from "../integrations/enrichers";
import { followHotbar } from "../integrations/hotbar";
import { registerShortcuts } from "../integrations/shortcuts";
import { holdSpoilers } from "../integrations/spoilers";
import { releaseCards } from "../ui/cards/live";

/** What Foundry users expect of any system: the hotbar, a chat command, journal links, keys, effects and 3D dice. */
export function setUpEcosystem(): void {
  followHotbar();
  registerChatCommand();
  registerEnrichers();
  registerShortcuts();
  alignEffects();
  followDice(releaseCards);
  holdSpoilers();
}
