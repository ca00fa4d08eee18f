import { Collection } from "../core/collection.js";
import { fault } from "../core/env.js";
import { getProperty, setProperty } from "../core/objects.js";
import { request } from "../core/socket.js";
import { packLevel } from "../shared/permissions.js";

class DocumentCollection extends Collection {
  apps = [];

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  render(force = false, options = {}) {
    for (const app of this.apps) void app.render({ ...options, force });
  }
}

export class WorldCollection extends DocumentCollection {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  _load(sources) {
    for (const data of sources) {
      try {
        this.set(data._id, new this.documentClass(data));
      } catch (error) {
        fault(error);
      }
    }
  }

  fromCompendium(document, { clearFolder = false, keepId = false } = {}) {
    const { _id, sort: _sort, ownership: _ownership, ...data } = document.toObject?.() ?? document;
    if (document.pack) data._stats.compendiumSource = document.uuid;
    return { ...data, ...(keepId && { _id }), ...(clearFolder && { folder: null }) };
  }

  async importFromCompendium(pack, id, changes = {}, options = {}) {
    const data = this.fromCompendium(await pack.getDocument(id), options);
    return this.documentClass.create(foundry.utils.mergeObject(data, changes), options);
  }
}

class Users extends WorldCollection {
  get players() {
    return this.filter((user) => !user.isGM);
  }

  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(condition) {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id > b.id ? 1 : -1))[0] ?? null;
  }
}

class Scenes extends WorldCollection {
  get active() {
    return this.find((scene) => scene.active);
  }

  get current() {
    return this.active;
  }

  /** Only a canvas views a scene. */
  get viewed() {
    return undefined;
  }
}

class CombatEncounters extends WorldCollection {
  get combats() {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active() {
    return this.combats.find((combat) => combat.active);
  }

  get viewed() {
    return ui.combat?.viewed ?? null;
  }

  render(force, options) {
    super.render(force, options);
    if (!this.apps.includes(ui.combat)) void ui.combat?.render();
  }
}

class ChatMessages extends WorldCollection {
  /** Export Chat Log. */
  export() {
    const log = this.contents.map((message) => message.export()).join("\n---------------------------\n");
    foundry.utils.saveDataToFile(log, "text/plain", "fvtt-log.txt");
  }
}

const COLLECTIONS = { User: Users, Scene: Scenes, Combat: CombatEncounters, ChatMessage: ChatMessages };

export const worldCollection = (type) => new (COLLECTIONS[type] ?? WorldCollection)(type);

/** A pack: its index is always at hand, and its documents once they have been asked for. */
export class CompendiumCollection extends DocumentCollection {
  index = new Collection();
  folders = new Collection();

  constructor(listing) {
    super();
    this.metadata = listing.metadata;
    this._list(listing);
  }

  static async createCompendium({ label, name = label.toLowerCase().replace(/\W+/g, "-"), ...rest }) {
    const metadata = {
      flags: {},
      ...rest,
      label,
      name,
      id: `world.${name}`,
      packageType: "world",
      packageName: "world",
    };
    return this._receive(await request({ action: "pack", pack: metadata.id, metadata, locked: false }));
  }

  static _receive({ listing }) {
    const { id } = listing.metadata;
    if (game.packs.has(id)) game.packs.get(id)._list(listing);
    else game.packs.set(id, new this(listing));
    return game.packs.get(id);
  }

  _list({ locked, index, folders }) {
    this.locked = locked;
    this.index.clear();
    for (const entry of index) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
    for (const data of folders)
      if (!this.folders.has(data._id))
        this.folders.set(data._id, new CONFIG.Folder.documentClass(data, { pack: this.collection }));
  }

  get collection() {
    return this.metadata.id;
  }

  get documentName() {
    return this.metadata.type;
  }

  get title() {
    return this.metadata.label;
  }

  get ownership() {
    return this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };
  }

  get visible() {
    return packLevel(game.user._source, this.metadata) >= 2;
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async configure({ locked }) {
    CompendiumCollection._receive(await request({ action: "pack", pack: this.collection, locked }));
  }

  async getIndex({ fields = [] } = {}) {
    for (const data of await request({ action: "read", pack: this.collection }))
      for (const field of fields) setProperty(this.index.get(data._id), field, getProperty(data, field));
    return this.index;
  }

  async getDocument(id) {
    return this.get(id) ?? (id && (await this.#read(id))[0]) ?? null;
  }

  async getDocuments(query = {}) {
    const holds = (data, [key, value]) =>
      key.endsWith("__in") ? value.includes(getProperty(data, key.slice(0, -4))) : getProperty(data, key) === value;
    return (await this.#read()).filter(({ _source }) => Object.entries(query).every((term) => holds(_source, term)));
  }

  async #read(only) {
    return (await request({ action: "read", pack: this.collection, only })).map((data) => {
      if (!this.has(data._id)) this.set(data._id, new this.documentClass(data, { pack: this.collection }));
      return this.get(data._id);
    });
  }
}
