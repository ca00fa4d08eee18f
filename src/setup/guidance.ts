import { SYSTEM } from "../host/system";
import { report } from "../host/text";
import { WELCOME_ID, WelcomeCard } from "../models/cards/welcome";
import { registerModels } from "../models/register";
import { refreshCards } from "../ui/cards/live";
import { registerTours } from "../ui/guidance/tours";
import { TABLE_TOOLS } from "../ui/windows/table-tools";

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
  await (await import("../actions/welcome")).postWelcome();
  // A new world's sidebar may be folded away, with the card in it.
  ui.chat.activate();
}

/** The welcome card, the tours and the way to the GM's guide. */
export function setUpGuidance(): void {
  registerModels({ ChatMessage: { welcome: WelcomeCard } });
  game.settings.register(SYSTEM, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  for (const hook of WELCOME_WATCHES) Hooks.on(hook, () => refreshCards([WELCOME_ID]));

  Hooks.once("setup", registerTours);
  Hooks.once("ready", () => {
    // Last in the row, after the tools that other features add during "init".
    TABLE_TOOLS.push({
      label: "SF.Welcome.Guide",
      icon: "circle-question",
      run: async () => (await import("../ui/guidance/journals")).openGuide("guide"),
    });
    if (game.user.isActiveGM && !game.settings.get(SYSTEM, "welcomed")) welcome().catch(report);
  });
}
