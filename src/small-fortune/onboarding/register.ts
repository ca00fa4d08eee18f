import { SYSTEM } from "../../foundry/system";
import { report } from "../../foundry/text";
import { refreshCards, registerCard } from "../../ui/cards/live";
import { openGuide } from "../../ui/journals";
import { TABLE_TOOLS } from "../../ui/table-tools";
import { registerTours } from "./tours";
import { postWelcome } from "./welcome";
import { welcomeCardView } from "./welcome-card";
import { WELCOME_ID, WelcomeCard } from "./welcome-card-model";

declare global {
  interface SettingConfig {
    "small-fortune.welcomed": boolean;
  }
}

/** What the welcome card shows changes with these. */
const WELCOME_WATCHES = [
  "updateUser",
  "createUser",
  "deleteUser",
  "createActor",
  "deleteActor",
  "createJournalEntry",
  "deleteJournalEntry",
] as const;

async function welcome(): Promise<void> {
  await postWelcome();
  // A new world's sidebar may be folded away, with the card in it.
  ui.chat.activate();
}

/** The welcome card, the tours and the way to the GM's guide. */
export function registerOnboarding(): void {
  registerCard("welcome", WelcomeCard, welcomeCardView);
  game.settings.register(SYSTEM, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  for (const hook of WELCOME_WATCHES) Hooks.on(hook, () => refreshCards([WELCOME_ID]));

  Hooks.once("setup", registerTours);
  Hooks.once("ready", () => {
    // Last in the row, after the tools that other features add during "init".
    TABLE_TOOLS.push({
      label: "SF.Welcome.Guide",
      icon: "circle-question",
      run: async () => openGuide("guide"),
    });
    if (game.user.isActiveGM && !game.settings.get(SYSTEM, "welcomed")) welcome().catch(report);
  });
}
