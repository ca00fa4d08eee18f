import { refuse } from "../core/env.js";
import { getProperty } from "../core/objects.js";
import { request } from "../core/socket.js";
import { asObject } from "../data/containers.js";
import { DataModel } from "../data/model.js";
import { ForcedDeletion } from "../data/operators.js";
import { byId, isPlain, MARK } from "../shared/diff.js";
import { embeddedIn, LAYOUT, randomID } from "../shared/layout.js";
import { LEVELS, levelOf, mayModify, packLevel } from "../shared/permissions.js";
import { write } from "./backend.js";

const find = (type, id) => game.collections.get(type).get(id)?._source;
const chainOf = (document) =>
  document ? [...chainOf(document.parent), { type: document.documentName, data: document._source }] : [];

function checkScope(scope) {
  if (!["core", "world", game.system.id].includes(scope) && !game.modules.get(scope)?.active)
    refuse(`Flag scope "${scope}" is not valid or not currently active`);
}

/** A stored thing: its identity, its permissions and the ways to write it. */
export class Document extends DataModel {
  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }

  static get metadata() {
    const name = this.documentName;
    return { name, collection: LAYOUT[name].collection, label: `DOCUMENT.${name}`, hasTypeData: !!LAYOUT[name].typed };
  }

  /** Only the reading of a world document by `{ query: { _id } }` is modelled. */
  static database = {
    get: async (Class, { query }) =>
      (await request({ action: "get", type: Class.documentName, query })).map((data) => new Class(data)),
  };

  static get TYPES() {
    return game.documentTypes[this.documentName];
  }

  _configure({ pack = null }) {
    Object.defineProperty(this, "pack", { value: this.parent?.pack ?? pack });
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get id() {
    return this._source._id;
  }

  get isEmbedded() {
    return !!this.parent;
  }

  get inCompendium() {
    return !!this.pack;
  }

  get uuid() {
    if (!this.id) return null;
    const above = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${above}${this.documentName}.${this.id}`;
  }

  _markChanges(changes, options) {
    const model = CONFIG[this.documentName].dataModels?.[changes.type ?? this._source.type];
    if (model && isPlain(changes.system)) changes.system = model.migrateData(changes.system);
    const marked = super._markChanges(changes, options);
    if ("_id" in marked && this.id) marked._id = this.id;
    for (const type of embeddedIn(this.documentName)) {
      const key = LAYOUT[type].collection;
      if (!Array.isArray(marked[key])) continue;
      const mark = (entry) =>
        this[key].get(entry._id)?._markChanges(entry) ?? { ...entry, _id: entry._id ?? randomID() };
      marked[key] = byId(marked[key].map(asObject).map(mark));
    }
    return marked;
  }

  /** A diff from the server is migrated too. */
  _markReceived(diff) {
    const model = CONFIG[this.documentName].dataModels?.[this._source.type];
    if (model && isPlain(diff.system) && !diff.system[MARK]) diff.system = model.migrateData(diff.system);
    return diff;
  }

  clone(changes = {}, { save = false, keepId = false, addSource = false, ...context } = {}) {
    const copy = super.clone(changes, { pack: this.pack, ...context });
    if (!keepId) copy._source._id = copy._id = null;
    if (addSource) copy.updateSource({ "_stats.duplicateSource": this.uuid });
    return save ? this.constructor.create(copy, { parent: this.parent, pack: this.pack, keepId, ...context }) : copy;
  }

  getUserLevel(user = game.user) {
    if (this.pack) return packLevel(user._source, game.packs.get(this.pack).metadata);
    return levelOf(user._source, chainOf(this), find);
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = LEVELS[permission] ?? permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user, action, data = {}) {
    if (this.pack) return this.testUserPermission(user, "OWNER");
    return mayModify(user._source, action, chainOf(this), data, find);
  }

  static canUserCreate(user) {
    return mayModify(user._source, "create", [{ type: this.documentName, data: { author: user.id } }], {}, find);
  }

  static createDocuments(data = [], operation) {
    return write("create", this.documentName, data, operation);
  }

  static updateDocuments(updates = [], operation) {
    return write("update", this.documentName, updates, operation);
  }

  static deleteDocuments(ids = [], operation) {
    return write("delete", this.documentName, ids, operation);
  }

  static async create(data, operation) {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  async update(data = {}, operation) {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...data, _id: this.id }], context))[0];
  }

  async delete(operation) {
    return (
      await this.constructor.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0];
  }

  getEmbeddedCollection(name) {
    const type = embeddedIn(this.documentName).find((child) => child === name || LAYOUT[child].collection === name);
    return type ? this[LAYOUT[type].collection] : refuse(`${name} is not embedded in a ${this.documentName}`);
  }

  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name, data, operation) {
    return this._embeddedClass(name).createDocuments(data, { ...operation, parent: this });
  }

  async updateEmbeddedDocuments(name, updates, operation) {
    return this._embeddedClass(name).updateDocuments(updates, { ...operation, parent: this });
  }

  async deleteEmbeddedDocuments(name, ids, operation) {
    return this._embeddedClass(name).deleteDocuments(ids, { ...operation, parent: this });
  }

  _embeddedClass(name) {
    return CONFIG[this.getEmbeddedCollection(name).documentName].documentClass;
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope, key) {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(
      game.release.generation >= 14 ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null },
    );
  }
}
