// The starter adventure, whether it is imported from the welcome card or from its compendium.
import { requireGM } from "../../foundry/guards";
import { SYSTEM } from "../../foundry/system";
import { notify, report, t } from "../../foundry/text";
import { openJournal } from "../../ui/journals";
import { showWelcome } from "./welcome";
import { WELCOME_ID } from "./welcome-card-model";

export const ADVENTURE_UUID = `Compendium.${SYSTEM}.adventure.Adventure.deadLetterImport`;
const JOURNAL_ID = "deadLetterStory0";

/** The adventure's text, once it is in the world. */
export const adventureJournal = (): JournalEntry.Implementation | undefined => game.journal.get(JOURNAL_ID);

/** Opens the adventure's text. If the world lacks it, the import opens it. */
export async function openAdventure(): Promise<unknown> {
  requireGM();
  const journal = adventureJournal();
  if (journal) return openJournal(journal);
  const adventure = (await fromUuid(ADVENTURE_UUID)) as Adventure.Implementation;
  return adventure.import();
}

/** The first page sends the GM to the welcome card, to give out the characters. */
async function afterImport(): Promise<void> {
  if (!game.messages.has(WELCOME_ID)) await showWelcome();
  const journal = adventureJournal();
  if (journal) await openJournal(journal);
}

export function registerAdventure(): void {
  // Foundry would overwrite what the world already has: characters that have been played, and the GM's edits.
  Hooks.on("preImportAdventure", (adventure, _options, _toCreate, toUpdate) => {
    if (adventure.uuid !== ADVENTURE_UUID || !Object.keys(toUpdate).length) return;
    for (const type of Object.keys(toUpdate)) Reflect.deleteProperty(toUpdate, type);
    notify(t("SF.Welcome.Kept"));
  });
  Hooks.on("importAdventure", (adventure) => {
    if (adventure.uuid === ADVENTURE_UUID) afterImport().catch(report);
  });
}
