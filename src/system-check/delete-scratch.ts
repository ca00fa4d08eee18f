import { checkerOf, scratchCollections, type Marked } from "../foundry/documents/scratch-mark";
import { t } from "../foundry/text";

function shouldDelete(document: Marked): boolean {
  const checker = checkerOf(document);
  return !!checker && (checker === game.user.id || !game.users.get(checker)?.active);
}

/** Deletes the scratch documents of this run and of interrupted ones, but not those of another GM who is here. */
export async function deleteScratch(): Promise<number> {
  const failures: unknown[] = [];
  let count = 0;
  for (const collection of scratchCollections()) {
    const ids = (collection.contents as Marked[]).filter(shouldDelete).flatMap(({ id }) => id ?? []);
    const kind = collection.documentClass as { deleteDocuments(ids: string[]): Promise<unknown> };
    if (ids.length) await kind.deleteDocuments(ids).catch((error: unknown) => failures.push(error));
    if (!failures.length && ids.some((id) => collection.has(id))) failures.push(new Error(t("SF.Check.Kept")));
    count += ids.length;
  }
  if (failures.length) throw failures[0];
  return count;
}
