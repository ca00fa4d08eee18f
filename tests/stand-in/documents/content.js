// The documents that hold a world's reading matter and tools.
import { retire } from "../core/env.js";
import { Hooks } from "../core/hooks.js";
import { StringField } from "../data/field.js";
import { LAYOUT, WORLD_TYPES } from "../shared/layout.js";
import { ClientDocument } from "./client-document.js";
import * as f from "./schema.js";

export class Folder extends ClientDocument {
  static documentName = "Folder";

  static defineSchema() {
    const { ownership: _none, ...filed } = f.filed();
    return { ...filed, type: f.name(), description: f.html(), sorting: f.text("a"), color: f.maybeText() };
  }

  get contents() {
    if (this.pack) return this.compendium.index.filter((entry) => entry.folder === this.id);
    return game.collections.get(this.type).filter((document) => document.folder === this);
  }

  getSubfolders(recursive = false) {
    const children = game.folders.filter(({ folder }) => folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}

export class JournalEntry extends ClientDocument {
  static documentName = "JournalEntry";

  static defineSchema() {
    return { ...f.filed(), pages: f.embedded("JournalEntryPage"), categories: f.list(f.object()) };
  }
}

export class JournalEntryPage extends ClientDocument {
  static documentName = "JournalEntryPage";

  static defineSchema() {
    return {
      ...f.basics(),
      ...f.typed("JournalEntryPage", "text"),
      name: f.name(),
      title: f.group({ show: f.flag(true), level: f.number(1) }),
      text: f.group({ content: f.html(), format: f.number(1) }),
      src: f.maybeText(),
      sort: f.number(0),
      ownership: f.object(() => ({ default: -1 })),
    };
  }
}

const AsyncFunction = (async () => {}).constructor;

export class Macro extends ClientDocument {
  static documentName = "Macro";

  static defineSchema() {
    const type = new StringField({ required: true, choices: ["script", "chat"], initial: "chat" });
    return {
      ...f.filed(),
      type,
      author: f.author(),
      img: f.image("icons/svg/dice-target.svg"),
      scope: f.text("global"),
      command: f.text(),
    };
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute({ speaker = ChatMessage.getSpeaker(), actor, token = null, ...scope } = {}) {
    if (!this.canExecute)
      return void ui.notifications.warn(`You do not have permission to execute Macro "${this.name}".`);
    if (this.type === "chat") return ui.chat.processMessage(this.command, { speaker });
    const known = {
      speaker,
      actor: actor ?? ChatMessage.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(known), `{${this.command}\n}`).call(this, ...Object.values(known));
  }
}

export class TableResult extends ClientDocument {
  static documentName = "TableResult";

  static defineSchema() {
    const words = {
      type: f.text("text"),
      name: f.text(),
      description: f.html(),
      img: f.image(),
      documentUuid: f.maybeText(),
    };
    return { ...f.basics(), ...words, weight: f.number(1), range: f.list(f.number(0)), drawn: f.flag() };
  }
}

retire(TableResult.prototype, "text", "use name or description");

export class RollTable extends ClientDocument {
  static documentName = "RollTable";

  static defineSchema() {
    const rolling = { formula: f.text(), replacement: f.flag(true), displayRoll: f.flag(true) };
    return { ...f.filed(), ...rolling, img: f.image(), description: f.html(), results: f.embedded("TableResult") };
  }

  getResultsForRoll(value) {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && value >= low && value <= high);
  }

  async roll({ roll = Roll.create(this.formula) } = {}) {
    const rolled = await roll.reroll();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total) };
  }

  async draw({ roll, displayChat = true, ...options } = {}) {
    const draw = await this.roll({ roll });
    const marks = draw.results.map(({ id }) => ({ _id: id, drawn: true }));
    if (!this.replacement && !this.pack) await this.updateEmbeddedDocuments("TableResult", marks);
    const { escapeHTML } = foundry.utils;
    const rows = draw.results.map(
      ({ name, description }) => `<li><strong>${escapeHTML(name)}</strong> ${description}</li>`,
    );
    const content = `<div class="table-draw"><ul class="table-results">${rows.join("")}</ul></div>`;
    if (displayChat)
      await draw.roll.toMessage({ flavor: `Draws from the ${escapeHTML(this.name)} table.`, content }, options);
    return draw;
  }
}

const CONTENT = WORLD_TYPES.filter((type) => !["Setting", "User", "ChatMessage"].includes(type));

export class Adventure extends ClientDocument {
  static documentName = "Adventure";

  static defineSchema() {
    const content = Object.fromEntries(CONTENT.map((type) => [LAYOUT[type].collection, f.list(f.object())]));
    const { ownership: _none, ...filed } = f.filed();
    const unmodelled = { cards: f.list(f.object()), playlists: f.list(f.object()) };
    return { ...filed, ...content, ...unmodelled, img: f.image(), caption: f.html(), description: f.html() };
  }

  /** The contents are data models, so each arrives with every default filled in and `_preCreate` finds nothing missing. */
  _initializeSource(data, options) {
    const source = super._initializeSource(data, options);
    for (const type of CONTENT) {
      const { collection } = LAYOUT[type];
      source[collection] = source[collection].map((entry) => new CONFIG[type].documentClass(entry).toObject());
    }
    return source;
  }

  /** Keeps ids, and overwrites documents that the world already has. */
  async import({ dialog = true, ...options } = {}) {
    const toCreate = {};
    const toUpdate = {};
    const nothing = { created: {}, updated: {} };
    for (const type of CONTENT)
      for (const data of this.toObject()[LAYOUT[type].collection])
        ((game.collections.get(type).has(data._id) ? toUpdate : toCreate)[type] ??= []).push(data);
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate)) return nothing;
    if (dialog && Object.keys(toUpdate).length) {
      const question = {
        window: { title: "Overwrite Existing Content?" },
        content: "<p>Importing will replace some documents.</p>",
      };
      if (!(await foundry.applications.api.DialogV2.confirm(question))) return nothing;
    }
    const result = await this.importContent({ toCreate, toUpdate });
    Hooks.callAll("importAdventure", this, options, result.created, result.updated);
    return result;
  }

  async importContent({ toCreate, toUpdate }) {
    const created = {};
    const updated = {};
    for (const [type, data] of Object.entries(toCreate))
      created[type] = await getDocumentClass(type).createDocuments(data, { keepId: true });
    for (const [type, data] of Object.entries(toUpdate))
      updated[type] = await getDocumentClass(type).updateDocuments(data, { diff: false, recursive: false });
    return { created, updated };
  }
}
