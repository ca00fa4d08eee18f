import { SYSTEM } from "../../foundry/system";
import { report } from "../../foundry/text";
import { refreshCards, registerCard } from "../../ui/cards/live";
import { openGuide } from "../../ui/journals";
import { registerSettingsButton } from "../../ui/slots/settings-button";
import { TABLE_TOOLS } from "../../ui/slots/table-tools";
import { registerAdventure } from "./adventure";
import { registerTours } from "./tours";
import { showWelcome } from "./welcome";
import { welcomeCardView } from "./welcome-card";
import { WELCOME_ID, WelcomeCard } from "./welcome-card-model";

declare global {
  interface SettingConfig {
    "small-fortune.welcomed": boolean;
  }
}

/** What the welcome card shows changes with these. */
const WELCOME_HOOKS = [
  "updateUser",
  "createUser",
  "deleteUser",
  "createActor",
  "deleteActor",
  "createJournalEntry",
  "deleteJournalEntry",
] as const;

/** The welcome card, the starter adventure, the tours and the way to the GM's guide. */
export function registerOnboarding(): void {
  registerCard("welcome", WelcomeCard, welcomeCardView);
  game.settings.register(SYSTEM, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  for (const hook of WELCOME_HOOKS) Hooks.on(hook, () => refreshCards([WELCOME_ID]));

  registerSettingsButton("welcome", {
    label: "SF.Welcome.Show",
    hint: "SF.Welcome.ShowHint",
    icon: "envelope",
    run: showWelcome,
  });
  registerAdventure();

  Hooks.once("setup", registerTours);
  Hooks.once("ready", () => {
    // Last in the row, after the tools that other features add during "init".
    TABLE_TOOLS.push({
      label: "SF.Welcome.Guide",
      icon: "circle-question",
      run: async () => openGuide("guide"),
    });
    const isNewWorld = !game.settings.get(SYSTEM, "welcomed") && !game.messages.has(WELCOME_ID);
    if (game.user.isActiveGM && isNewWorld) showWelcome().catch(report);
  });
}
