// A Connection or Stuff can be linked to an actor or a journal page.
import { documentAt } from "../../foundry/actors";
import { editField } from "../../foundry/edit";
import { refuse } from "../../foundry/text";
import { openJournal } from "../../ui/journals";
import { openSheet } from "../../ui/open-sheet";
import { detailsOf } from "./details";

type Linkable = Actor.Implementation | JournalEntry.Implementation | JournalEntryPage.Implementation;

export const isLinkable = (document: unknown): document is Linkable =>
  document instanceof Actor || document instanceof JournalEntry || document instanceof JournalEntryPage;

export const linkItem = async (item: Item.Implementation | undefined, target: Linkable): Promise<void> =>
  item && detailsOf(item).link !== undefined ? editField(item, "system.link", target.uuid) : refuse("SF.Link.Where");

/** What an item is linked to, if that exists and the user may open it. */
export async function linkedDocument(item: Item.Implementation): Promise<Linkable | null> {
  const { link } = detailsOf(item);
  const target = link && (await documentAt(link));
  if (!isLinkable(target)) return null;
  return target.testUserPermission(game.user, target instanceof Actor ? "LIMITED" : "OBSERVER") ? target : null;
}

export async function openLink(item: Item.Implementation, opener: object): Promise<unknown> {
  const target = await linkedDocument(item);
  if (target instanceof JournalEntryPage) return target.parent && openJournal(target.parent, target.id);
  return target && openSheet(target, opener);
}
