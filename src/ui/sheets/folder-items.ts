/** The items in a folder and its subfolders. A compendium's folder lists only index entries, so those are fetched. */
export async function itemsInFolder(folder: Folder.Implementation): Promise<Item.Implementation[]> {
  if (folder.type !== "Item") return [];
  const entries: { uuid: string }[] = folder.contents;
  const documents: unknown[] = await Promise.all(entries.map(({ uuid }) => fromUuid(uuid)));
  const folders = game.packs.get(folder.pack ?? "")?.folders.contents ?? game.folders.contents;
  const subfolders = folders.filter(({ _source }) => _source.folder === folder.id);
  const nested = await Promise.all(subfolders.map(itemsInFolder));
  return [...documents.filter((document) => document instanceof Item), ...nested.flat()];
}
