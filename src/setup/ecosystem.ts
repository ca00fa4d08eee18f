import { alignEffects } from "../integrations/active-effects";
import { followDice } from "../integrations/dice-so-nice";
import { refreshCards } from "../ui/cards/live";

/** What Foundry users expect of any system: the hotbar, a chat command, journal links, keys, effects and 3D dice. */
export function setUpEcosystem(): void {
  alignEffects();
  followDice((messageId) => refreshCards([messageId]));
}
