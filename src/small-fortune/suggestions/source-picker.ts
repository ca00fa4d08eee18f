// The GM's choice of what feeds creation: the context and actions of the `sf-source-picker` partial.
import { t } from "../../foundry/text";
import type { Actions } from "../../ui/view";
import type { Watch } from "../../ui/window";
import { allSources, shareSources } from "./sources";

export function sourcePickerContext() {
  const sources = allSources();
  const groups = ["sets", "world", "packs"].map((group) => ({
    sets: group === "sets",
    title: t(`SF.Suggestions.Group.${group}`),
    hint: t(`SF.Suggestions.Hint.${group}`),
    sources: sources
      .filter((source) => source.group === group)
      .map(({ id, name, shared, items }) => ({ id, name, shared, count: items.length })),
  }));
  return { groups };
}

export const sourcePickerActions: Actions<unknown> = {
  shareSource: (_window, { value, checked }) => shareSources({ [value]: !!checked }),

  shareOnlySet(_window, { data: { source = "" } }) {
    const sets = allSources().filter(({ group }) => group === "sets");
    return shareSources(Object.fromEntries(sets.map(({ id }) => [id, id === source])));
  },
};

const isWorldItem = (item: Item.Implementation) => !item.parent;

/** What changes the sources, for a window's `watched`. */
export const SOURCE_CHANGES: Watch = {
  createItem: isWorldItem,
  updateItem: isWorldItem,
  deleteItem: isWorldItem,
  updateFolder: Boolean,
  deleteFolder: Boolean,
};
