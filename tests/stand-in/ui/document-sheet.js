// DocumentSheetV2, and which sheet a document gets.
import { ApplicationV2 } from "./application.js";
import { unawaited } from "./env.js";
import { FilePicker } from "./file-picker.js";

async function editImage(_event, target) {
  if (target.nodeName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
  const callback = (path) => {
    target.setAttribute("src", path);
    if (this.options.form.submitOnChange) this.element.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  const current = foundry.utils.getProperty(this.document._source, target.dataset.edit);
  await new FilePicker({ type: "image", current, callback }).browse();
}

async function submitDocument(event, form, formData, { updateData, ...options } = {}) {
  if (!this.isEditable) return;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData, updateData), options);
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  _initializeApplicationOptions(options) {
    const merged = super._initializeApplicationOptions(options);
    merged.uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return merged;
  }

  get document() {
    return this.options.document;
  }

  get title() {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return `${game.i18n.has(key) ? game.i18n.localize(key) : documentName}: ${name}`;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    if (this.document.pack && game.packs.get(this.document.pack).locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    const renamed = options.renderContext === `update${this.document.documentName}` && options.renderData?.name;
    if (renamed) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext(options) {
    const { document } = this;
    const context = await super._prepareContext(options);
    const { fields } = document.schema;
    return {
      ...context,
      document,
      source: document._source,
      fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _onClose(options) {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  /** Buttons are form controls too, so a sheet that is not editable loses them all. */
  _toggleDisabled(disabled) {
    const controls = "input, select, textarea, button, fieldset, prose-mirror";
    for (const control of (this.window.content ?? this.element).querySelectorAll(controls)) control.disabled = disabled;
  }

  _onChangeForm(config, event) {
    if (event.target.matches("secret-block")) this._onRevealSecret(event);
    else super._onChangeForm(config, event);
  }

  /** Only an editor says which field a secret is in. */
  _onRevealSecret({ target }) {
    const name = target.closest("prose-mirror")?.name;
    if (!name) return;
    const content = target.toggleRevealed(foundry.utils.getProperty(this.document, name));
    void unawaited(() => this.document.update({ [name]: content }));
  }

  _processFormData(_event, _form, formData) {
    return foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData) {
    const data = this._processFormData(event, form, formData);
    if (updateData) foundry.utils.mergeObject(data, updateData);
    this.document.validate({ changes: data, clean: true, fallback: false });
    return data;
  }

  async _processSubmitData(_event, _form, data, options) {
    await this.document.update(data, options);
  }
}

const registered = [];

const sheetsFor = (documentName, type) =>
  registered.filter(
    (entry) => entry.documentName === documentName && (!entry.types?.length || entry.types.includes(type)),
  );

export const DocumentSheetConfig = {
  registerSheet(documentClass, scope, sheetClass, { types, makeDefault = false, label } = {}) {
    if (!(sheetClass.prototype instanceof DocumentSheetV2)) throw new Error(`${sheetClass.name} is no DocumentSheetV2`);
    const entry = {
      documentName: documentClass.documentName,
      id: `${scope}.${sheetClass.name}`,
      sheetClass,
      types,
      label,
    };
    if (makeDefault) registered.unshift(entry);
    else registered.push(entry);
  },

  /** What the sheet configuration offers: labels, by the id that a choice is stored under. */
  getSheetClassesForSubType(documentName, type) {
    const offered = sheetsFor(documentName, type).map(({ id, label }) => [id, game.i18n.localize(label ?? id)]);
    return { sheetClasses: Object.fromEntries(offered) };
  },
};

/** The document's own choice, else the world's for its type, else the default. An unknown id counts as no choice. */
export function sheetClassFor({ documentName, type, flags }) {
  const sheets = sheetsFor(documentName, type);
  const chosen = [flags?.core?.sheetClass, game.settings.get("core", "sheetClasses")[documentName]?.[type]];
  const [entry] = [...chosen.flatMap((choice) => sheets.filter(({ id }) => id === choice)), ...sheets];
  if (!entry) throw new Error(`No sheet is registered for ${documentName}${type ? ` of type ${type}` : ""}`);
  return entry.sheetClass;
}
