import { env, fault } from "../core/env.js";
import { fromUuid } from "../core/uuid.js";
import { TypeDataModel } from "../data/model.js";
import { embeddedIn, LAYOUT } from "../shared/layout.js";
import { Document } from "./document.js";

const initializing = new WeakSet();
const modelOf = (document) => (document.system instanceof TypeDataModel ? document.system : null);

/** What a document does in a browser: prepare its data, answer to writes, and keep its windows current. */
export class ClientDocument extends Document {
  _configure(options) {
    super._configure(options);
    Object.defineProperties(this, { apps: { value: {} }, _sheet: { value: null, writable: true } });
  }

  /** Runs inside the constructor, so before a subclass's own fields exist. A parent prepares its children itself. */
  _initialize(options) {
    initializing.add(this);
    super._initialize(options);
    initializing.delete(this);
    if (game._documentsReady && !initializing.has(this.parent)) this._safePrepareData();
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      fault(error);
    }
  }

  prepareData() {
    modelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    modelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    for (const type of embeddedIn(this.documentName))
      for (const document of this[LAYOUT[type].collection]) document._safePrepareData();
  }

  prepareDerivedData() {}

  get collection() {
    if (this.parent) return this.parent[LAYOUT[this.documentName].collection];
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get compendium() {
    return game.packs.get(this.pack) ?? null;
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible() {
    return this.parent ? this.parent.visible : this.testUserPermission(game.user, "LIMITED");
  }

  get permission() {
    return game.user.isGM ? 3 : this.getUserLevel(game.user);
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet() {
    if (this._sheet) return this._sheet;
    const Sheet = env.ui.sheetClassFor(this);
    return (this._sheet = Sheet ? new Sheet({ document: this }) : null);
  }

  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  toDragData() {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  static async fromDropData({ data, uuid }) {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName)
      throw new Error("Failed to resolve a document from the drop data");
    return document;
  }

  async _preCreate(data, options, user) {
    return modelOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes, options, user) {
    return modelOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options, user) {
    return modelOf(this)?._preDelete(options, user);
  }

  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    modelOf(this)?._onCreate(data, options, userId);
  }

  /** Unconfirmed: the type definitions describe `_onSheetChange`, but not when it is called. */
  async _onSheetChange() {
    const wasOpen = this._sheet.rendered;
    await Promise.all(Object.values(this.apps).map((app) => app.close({ submit: false })));
    this._sheet = null;
    if (wasOpen) await this.sheet.render({ force: true });
  }

  _onUpdate(changed, options, userId) {
    if (this._sheet && "type" in changed && this._sheet.constructor !== env.ui.sheetClassFor(this))
      return void this._onSheetChange();
    if (options.render) this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    modelOf(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options, userId) {
    for (const app of Object.values(this.apps)) void app.close({ submit: false });
    modelOf(this)?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(_parent, collection, _documents, data, options) {
    if (options.render) this.render(false, { renderContext: `create${collection}`, renderData: data });
  }

  _onUpdateDescendantDocuments(_parent, collection, _documents, changes, options) {
    if (options.render) this.render(false, { renderContext: `update${collection}`, renderData: changes });
  }

  _onDeleteDescendantDocuments(_parent, collection, _documents, ids, options) {
    if (options.render) this.render(false, { renderContext: `delete${collection}`, renderData: ids });
  }
}
