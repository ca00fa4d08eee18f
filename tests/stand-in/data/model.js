import { applyDiff, deepClone, MARK, narrowDiff, replacement } from "../shared/diff.js";
import { asObject, SchemaField } from "./containers.js";
import { expandChanges, fromMarks, toMarks } from "./operators.js";

/** A construction option: the data is already clean and belongs to the parent's source, so it is used as it is. */
export const ADOPT = Symbol("adopt");

const schemas = new WeakMap();
const hidden = (value) => ({ value, writable: true, configurable: true, enumerable: false });

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  constructor(data = {}, { parent = null, ...options } = {}) {
    const source = options[ADOPT] ? data : this._initializeSource(data, options);
    Object.defineProperties(this, { _source: hidden(source), parent: { value: parent } });
    this._configure(options);
    if (!options[ADOPT]) this.constructor._validateSource(source);
    this._initialize(options);
  }

  static defineSchema() {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }

  get schema() {
    return this.constructor.schema;
  }

  static migrateData(source) {
    return source;
  }

  static validateJoint() {}

  static cleanData(source = {}, { previous } = {}) {
    return this.schema.clean(source, { previous });
  }

  static fromSource(source, options) {
    return new this(source, options);
  }

  static _validateSource(source, previous, path = this.name) {
    this.schema.validate(source, { previous, path });
    this.validateJoint(source);
  }

  _initializeSource(data) {
    return this.constructor.cleanData(this.constructor.migrateData(expandChanges(asObject(data))));
  }

  _configure() {}

  /** Every field is made afresh from the source, so anything derived into one is lost. */
  _initialize() {
    const { fields } = this.schema;
    for (const name in fields) {
      const field = fields[name];
      if (field.install) field.install(this, name);
      else this[name] = field.initialize(this._source[name], this);
    }
  }

  reset() {
    this._initialize();
  }

  validate({ changes } = {}) {
    if (changes) this.updateSource(changes, { dryRun: true });
    else this.constructor._validateSource(this._source);
    return true;
  }

  updateSource(changes = {}, { dryRun = false, ...options } = {}) {
    const { next, diff } = this._plan(this._markChanges(expandChanges(changes), options), options);
    if (!dryRun) {
      this._commit(next);
      this._initialize();
    }
    return fromMarks(diff);
  }

  /** Expanded changes in the profile's form, migrated and turned into a diff. */
  _markChanges(changes, { recursive = true } = {}) {
    const marked = toMarks(this.constructor.migrateData(changes));
    if (recursive) return marked;
    const replace = ([key, value]) => [key, typeof value === "object" && !value?.[MARK] ? replacement(value) : value];
    return Object.fromEntries(Object.entries(marked).map(replace));
  }

  /** The valid source that a diff leads to, and the part of the diff that changes anything. */
  _plan(asked, { diff = true } = {}) {
    const previous = this._source;
    const next = this.constructor.cleanData(applyDiff(previous, asked), { previous });
    this.constructor._validateSource(next, previous);
    return { next, diff: deepClone(narrowDiff(previous, next, asked, !diff)) };
  }

  /** The source object itself is kept, since a parent's source holds it. */
  _commit(next) {
    for (const key of Object.keys(this._source)) if (!(key in next)) delete this._source[key];
    Object.assign(this._source, next);
  }

  clone(changes = {}, context = {}) {
    const data = applyDiff(this.toObject(), this._markChanges(expandChanges(changes)));
    return new this.constructor(data, { parent: this.parent, ...context });
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
