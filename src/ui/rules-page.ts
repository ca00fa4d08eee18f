import { SYSTEM } from "../foundry/system";
import { refuse } from "../foundry/text";
import { openJournal } from "./journals";

/** Opens the page of the rules compendium that lists this term in its `terms` flag. */
export async function openRule(term: string): Promise<void> {
  const entries = (await game.packs.get(`${SYSTEM}.rules`)?.getDocuments()) ?? [];
  for (const entry of entries as JournalEntry.Implementation[]) {
    const page = entry.pages.find(({ flags }) =>
      Boolean((flags as Record<string, { terms?: string[] } | undefined>)[SYSTEM]?.terms?.includes(term)),
    );
    if (page) return void (await openJournal(entry, page.id));
  }
  refuse("SF.Refusal.NoPage");
}
