import { SYSTEM } from "../../host/system";

const GUIDES = {
  aid: `Compendium.${SYSTEM}.rules.JournalEntry.playerAidJournal`,
  guide: `Compendium.${SYSTEM}.gm-guide.JournalEntry.gmGuideJournal00`,
};

/** Opens a journal at a page, by default its first. */
export function openJournal(entry: JournalEntry.Implementation, pageId?: string | null): Promise<unknown> {
  const [first] = entry.pages.contents.toSorted((a, b) => a.sort - b.sort);
  const sheet = entry.sheet as unknown as { rendered: boolean; render(options: object): Promise<unknown> };
  // Centred on a small screen, it would cover the chat cards that it explains.
  const place = sheet.rendered ? {} : { position: { left: 16 } };
  return sheet.render({ force: true, pageId: pageId ?? first?.id, ...place });
}

export const openGuide = async (name: keyof typeof GUIDES): Promise<unknown> =>
  openJournal((await fromUuid(GUIDES[name])) as JournalEntry.Implementation);
