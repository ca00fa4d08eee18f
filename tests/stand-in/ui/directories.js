// The sidebar's lists of actors, items, journals, tables and macros.
import { bindContextMenu, contextEntry } from "./context-menu.js";
import { ask, DialogV2 } from "./dialog.js";
import { button, field, h, iconButton, select } from "./dom.js";
import { setDragData } from "./drag-drop.js";
import { AbstractSidebarTab, changesOf, Drawn, redrawOn } from "./sidebar-tab.js";
import { joinCombat, placeToken } from "./tokens.js";

export const byName = (a, b) => a.name.localeCompare(b.name);

function openEntryMenu(event) {
  event.target.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
}

/** A row that opens its document and can be dragged. */
export function entryRow(entry, ...more) {
  const ondragstart = (event) => setDragData(event, entry.toDragData());
  const picture = entry.img ? h("img", { src: entry.img, alt: "", draggable: "false" }) : null;
  const open = button([picture, h("span", {}, entry.name)], () => entry.sheet.render({ force: true }), {
    class: "entry-name",
  });
  return h(
    "li",
    { class: "directory-item entry document", "data-entry-id": entry.id, draggable: "true", ondragstart },
    open,
    more,
  );
}

/** Redraws a list only for the changes that it shows. */
export function redrawOnListChange(app, documentName) {
  const [created, updated, deleted] = changesOf(documentName);
  redrawOn(app, [created, deleted], (entry) => !entry.parent);
  redrawOn(
    app,
    [updated],
    (entry, changes) => !entry.parent && ["name", "img", "ownership"].some((key) => key in changes),
  );
}

export class DocumentDirectory extends Drawn(AbstractSidebarTab) {
  static DEFAULT_OPTIONS = { classes: ["directory"] };

  get documentName() {
    return this.constructor.documentName;
  }
  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }
  get collection() {
    return game[this.tabName];
  }

  async _renderHTML() {
    const entries = this.collection.filter((entry) => entry.visible).toSorted(byName);
    const create = button(`Create ${this.documentName}`, () => this.#create(), { class: "core-button create-entry" });
    const folder = button("Create Folder", () => this.#createFolder(), { class: "core-button create-folder" });
    const menu = (entry) =>
      game.user.isGM && iconButton("ellipsis-vertical", `Options for ${entry.name}`, openEntryMenu);
    const types = this.#types;
    return [
      h(
        "header",
        { class: "directory-header" },
        h(
          "div",
          { class: "header-actions action-buttons flexrow" },
          game.user.isGM && Object.keys(types).length > 0 && [create, folder],
        ),
      ),
      h(
        "ol",
        { class: "directory-list plain core-scroll core-ui" },
        entries.map((entry) => entryRow(entry, menu(entry))),
      ),
      !entries.length && h("p", { class: "core-hint" }, "Nothing here yet."),
      h("footer", { class: "directory-footer action-buttons flexcol" }),
    ];
  }

  get #types() {
    const types = Object.keys(game.system.documentTypes[this.documentName] ?? {});
    return Object.fromEntries(types.map((type) => [type, game.i18n.localize(`TYPES.${this.documentName}.${type}`)]));
  }

  async #create() {
    const title = `Create ${this.documentName}`;
    const name = field("Name", h("input", { type: "text", name: "name", autofocus: true }));
    const data = await ask(title, title, name, field("Type", select({ name: "type" }, this.#types)));
    if (!data) return;
    const created = await this.documentClass.create({ ...data, name: data.name.trim() || this.#types[data.type] });
    await created?.sheet.render({ force: true });
  }

  async #createFolder() {
    const name = field("Name", h("input", { type: "text", name: "name", autofocus: true }));
    const data = await ask("Create Folder", "Create Folder", name);
    if (data) await Folder.create({ name: data.name.trim() || "Folder", type: this.documentName });
  }

  async _onFirstRender() {
    bindContextMenu(this.element, ".entry", this._getEntryContextOptions());
    if (!this.isPopout) redrawOnListChange(this, this.documentName);
  }

  /** A right-click entry for the GM. */
  _entry(text, run) {
    return contextEntry(
      text,
      (row) => run(this.collection.get(row.dataset.entryId)),
      () => game.user.isGM,
    );
  }

  _getEntryContextOptions() {
    const entries = [
      this._entry("Configure Ownership", configureOwnership),
      this._entry("Duplicate", (entry) =>
        entry.clone({ name: `${entry.name} (Copy)` }, { save: true, addSource: true }),
      ),
      this._entry("Delete", async (entry) => {
        const content = h("div", {}, h("p", {}, `${entry.name} will be deleted for good.`));
        if (await DialogV2.confirm({ window: { title: `Delete ${this.documentName}` }, content })) await entry.delete();
      }),
    ];
    Hooks.callAll(`get${this.documentName}ContextOptions`, this, entries);
    return entries;
  }
}

const players = () => game.users.filter((user) => !user.isGM);

async function configureOwnership(entry) {
  function row({ id, name }) {
    const current = entry.ownership[id] ?? entry.ownership.default;
    // A dialog keeps only the markup of its content, so the choice must be an attribute.
    const option = (text, level) => h("option", { value: level, selected: level === current }, text);
    const levels = ["None", "Limited", "Observer", "Owner"].map(option);
    return field(name, h("select", { name: id, "data-dtype": "Number" }, levels));
  }
  const ownership = await ask("Configure Ownership", "Save Changes", players().map(row));
  if (ownership) await entry.update({ ownership });
}

async function assignToPlayer(actor) {
  const names = Object.fromEntries(players().map(({ id, name }) => [id, name]));
  const answer = await ask("Assign to Player", "Assign", field("Player", select({ name: "user" }, names)));
  if (!answer) return;
  await actor.update({ ownership: { [answer.user]: 3 } });
  await game.users.get(answer.user).update({ character: actor.id });
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
  static documentName = "Actor";
  static DEFAULT_OPTIONS = { window: { title: "Actors" } };

  _getEntryContextOptions() {
    return [
      this._entry("Assign to Player", assignToPlayer),
      this._entry("Place Token", placeToken),
      this._entry("Add to Combat", async (actor) => joinCombat(actor, await placeToken(actor))),
      ...super._getEntryContextOptions(),
    ];
  }
}

export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
  static documentName = "Item";
  static DEFAULT_OPTIONS = { window: { title: "Items" } };
}

export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
  static documentName = "JournalEntry";
  static DEFAULT_OPTIONS = { window: { title: "Journal" } };
}

export class RollTableDirectory extends DocumentDirectory {
  static tabName = "tables";
  static documentName = "RollTable";
  static DEFAULT_OPTIONS = { window: { title: "Roll Tables" } };
}

export class MacroDirectory extends DocumentDirectory {
  static tabName = "macros";
  static documentName = "Macro";
  static DEFAULT_OPTIONS = { window: { title: "Macros" } };
}
