import { SYSTEM } from "../foundry/system";
import { openAside } from "./open-sheet";

const GUIDES = {
  aid: `Compendium.${SYSTEM}.rules.JournalEntry.playerAidJournal`,
  guide: `Compendium.${SYSTEM}.gm-guide.JournalEntry.gmGuideJournal00`,
};

/** Opens a journal at a page, by default its first. */
export function openJournal(entry: JournalEntry.Implementation, pageId?: string | null): Promise<unknown> {
  const [first] = entry.pages.contents.toSorted((a, b) => a.sort - b.sort);
  return openAside(entry.sheet, { pageId: pageId ?? first?.id });
}

export const openGuide = async (name: keyof typeof GUIDES): Promise<unknown> =>
  openJournal((await fromUuid(GUIDES[name])) as JournalEntry.Implementation);
