// The folders and compendiums that may feed creation, and the GM's choice among them.
import { byName } from "../../common/words";
import { requireGM } from "../../foundry/guards";
import { enqueue } from "../../foundry/queue";
import { SYSTEM } from "../../foundry/system";
import { t } from "../../foundry/text";
import { ITEM_TYPES } from "../items/details";

declare global {
  interface SettingConfig {
    /** Whether a source is shared, by its id. One that is missing here follows its default. */
    "small-fortune.suggestionSources": Record<string, boolean>;
  }
}

/** A world Item, or an entry of a compendium's index. */
export interface Suggestion {
  uuid: string;
  type: string;
  name: string;
}

export interface Source {
  id: string;
  group: "world" | "sets" | "packs";
  name: string;
  shared: boolean;
  items: Suggestion[];
}

type Pack = foundry.documents.collections.CompendiumCollection.Any;
type IndexEntry = Suggestion & { folder?: string | null };

const isListed = ({ type }: { type: string }): boolean => ITEM_TYPES.some((listed) => listed === type);

/** A folder's name after those of the folders around it. */
const pathOf = (folder: Folder.Implementation): string =>
  folder.folder ? `${pathOf(folder.folder)} › ${folder.name}` : folder.name;

/** The GM's suggestions are the players' too: what a GM types on a sheet must not bring in a hidden description. */
function playersCanRead({ metadata, ownership }: Pack): boolean {
  return metadata.type === "Item" && (ownership.PLAYER === "OBSERVER" || ownership.PLAYER === "OWNER");
}

/** Every source that holds something to suggest. A folder stands for its own Items, without those of its subfolders. */
export function allSources(): Source[] {
  const choices = game.settings.get(SYSTEM, "suggestionSources");
  const sources = new Map<string, Source>();
  const add = (item: Suggestion, { id, group, name, shared }: Omit<Source, "items">) => {
    if (!sources.has(id)) sources.set(id, { id, group, name, shared: choices[id] ?? shared, items: [] });
    sources.get(id)?.items.push(item);
  };

  for (const item of game.items.filter(isListed)) {
    const { folder, ownership } = item;
    if ((ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER) {
      add(item, { id: "visible", group: "world", name: t("SF.Suggestions.Visible"), shared: true });
    }
    if (folder) add(item, { id: `folder:${folder.id}`, group: "world", name: pathOf(folder), shared: false });
  }

  for (const pack of game.packs.filter(playersCanRead)) {
    for (const entry of (pack.index.contents as IndexEntry[]).filter(isListed)) {
      const folder = pack.folders.get(entry.folder ?? "");
      // A genre set is a folder of the same name in each of the system's own compendiums.
      if (folder && pack.collection.startsWith(`${SYSTEM}.`)) {
        add(entry, { id: `set:${folder.name}`, group: "sets", name: folder.name, shared: true });
      } else {
        const name = folder ? `${pack.title} › ${pathOf(folder)}` : pack.title;
        add(entry, { id: `pack:${pack.collection}:${folder?.id ?? ""}`, group: "packs", name, shared: true });
      }
    }
  }
  return byName([...sources.values()]);
}

export async function shareSources(changes: Record<string, boolean>): Promise<void> {
  requireGM();
  await enqueue("suggestionSources", () => {
    return game.settings.set(SYSTEM, "suggestionSources", {
      ...game.settings.get(SYSTEM, "suggestionSources"),
      ...changes,
    });
  });
}
