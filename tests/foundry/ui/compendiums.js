// The list of compendium packs, and the window that shows one.
import { ApplicationV2 } from "./application.js";
import { byName, entryRow } from "./directories.js";
import { button, h, icon, iconButton } from "./dom.js";
import { AbstractSidebarTab, Drawn } from "./sidebar-tab.js";

class Compendium extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    classes: ["core-ui"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 340, height: 520, left: 80, top: 70 },
  };

  async _renderHTML() {
    const entries = await game.packs.get(this.options.pack).getDocuments();
    const importer = (entry) => {
      const create = () =>
        CONFIG[entry.documentName].documentClass.create({ ...entry.toObject(), _id: null, folder: null });
      return (
        game.user.isGM && entry.documentName !== "Adventure" && iconButton("download", `Import ${entry.name}`, create)
      );
    };
    return h(
      "ol",
      { class: "directory-list core-scroll" },
      entries.toSorted(byName).map((entry) => entryRow(entry, importer(entry))),
    );
  }
}

const windows = new Map();

export function openPack({ collection, metadata }) {
  const options = {
    id: `compendium-${collection.replace(".", "_")}`,
    pack: collection,
    window: { title: metadata.label },
  };
  if (!windows.has(collection)) windows.set(collection, new Compendium(options));
  return windows.get(collection).render({ force: true });
}

export class CompendiumDirectory extends Drawn(AbstractSidebarTab) {
  static tabName = "compendium";
  static DEFAULT_OPTIONS = { classes: ["core-ui"], window: { title: "Compendium Packs" } };

  async _renderHTML() {
    const row = (pack) => {
      const open = button([icon("book-atlas"), h("span", {}, pack.metadata.label)], () => openPack(pack), {
        class: "entry-name",
      });
      return h("li", { class: "directory-item", "data-pack": pack.collection }, open);
    };
    return h("ol", { class: "directory-list core-scroll" }, game.packs.filter((pack) => pack.visible).map(row));
  }
}
