// The list of compendium packs, and the window that shows one.
import { ApplicationV2 } from "./application.js";
import { byName, entryRow } from "./directories.js";
import { button, h, icon, iconButton } from "./dom.js";
import { AbstractSidebarTab, Drawn, redrawOn } from "./sidebar-tab.js";

const heading = (name) => h("li", { class: "core-hint" }, icon("folder-open"), " ", name);

class Compendium extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    classes: ["core-ui"],
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
    position: { width: 340, height: 520, left: 80, top: 70 },
  };

  async _renderHTML() {
    const pack = game.packs.get(this.options.pack);
    const entries = await pack.getDocuments();
    const importer = (entry) => {
      const create = () =>
        CONFIG[entry.documentName].documentClass.create({ ...entry.toObject(), _id: null, folder: null });
      return (
        game.user.isGM && entry.documentName !== "Adventure" && iconButton("download", `Import ${entry.name}`, create)
      );
    };
    const rowsIn = (folder) =>
      entries
        .filter((entry) => entry._source.folder === folder)
        .toSorted(byName)
        .map((entry) => entryRow(entry, importer(entry)));
    const folders = pack.folders.contents.toSorted(byName).map(({ id, name }) => [heading(name), rowsIn(id)]);
    return h("ol", { class: "directory-list core-scroll" }, folders, rowsIn(null));
  }
}

const windows = new Map();

/** `pack.render(true)` opens the pack's window. */
export function installPackWindows() {
  foundry.documents.collections.CompendiumCollection.prototype.render = function (force = false) {
    const { collection, title } = this;
    const options = { id: `compendium-${collection.replace(".", "_")}`, pack: collection, window: { title } };
    if (force && !windows.has(collection)) windows.set(collection, new Compendium(options));
    void windows.get(collection)?.render({ force });
  };
}

export class CompendiumDirectory extends Drawn(AbstractSidebarTab) {
  static tabName = "compendium";
  static DEFAULT_OPTIONS = { classes: ["core-ui"], window: { title: "Compendium Packs" } };

  async _renderHTML() {
    const row = (pack) => {
      const open = button([icon("book-atlas"), h("span", {}, pack.metadata.label)], () => pack.render(true), {
        class: "entry-name",
      });
      return h("li", { class: "directory-item", "data-pack": pack.collection }, open);
    };
    return h("ol", { class: "directory-list core-scroll" }, game.packs.filter((pack) => pack.visible).map(row));
  }

  async _onFirstRender() {
    if (!this.isPopout) redrawOn(this, ["changeSidebarTab"], () => this.active);
  }
}
