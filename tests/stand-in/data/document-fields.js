// The fields that tie documents to each other and to a system's models.
import { Collection } from "../core/collection.js";
import { deepClone } from "../shared/diff.js";
import { LAYOUT, randomID } from "../shared/layout.js";
import { asObject, ObjectField, SchemaField } from "./containers.js";
import { DataField, DocumentIdField } from "./field.js";
import { ADOPT } from "./model.js";

/** `system`: shaped by the model registered for the document's type, which is built anew at every reset. */
export class TypeDataField extends ObjectField {
  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  getModelForType(type) {
    return CONFIG[this.documentName].dataModels[type];
  }

  _clean(value, { source, previous }) {
    const model = this.getModelForType(source.type);
    if (!model) return asObject(value);
    return previous ? model.cleanData(value, { previous }) : model.cleanData(model.migrateData(asObject(value)));
  }

  _problem(value, { source, previous, path }) {
    this.getModelForType(source.type)?._validateSource(value, previous, path);
  }

  initialize(value, document) {
    const Model = this.getModelForType(document._source.type);
    if (!Model) return deepClone(value);
    Model.schema.name = "system";
    return new Model(value, { parent: document, [ADOPT]: true });
  }

  toObject(value) {
    return value.toObject?.(false) ?? deepClone(value);
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options) {
    super(model.defineSchema(), options);
    this.model = model;
  }

  initialize(value, parent) {
    return value && new this.model(value, { parent, [ADOPT]: true });
  }
}

/** Stores an id and reads as the world's document, or null. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(model, options) {
    super(options);
    this.documentName = model.documentName ?? model;
  }

  install(model, name) {
    if (this.idOnly) model[name] = model._source[name];
    else if (!Object.hasOwn(model, name)) {
      const get = () => game.collections.get(this.documentName)?.get(model._source[name]) ?? null;
      Object.defineProperty(model, name, { get, configurable: true });
    }
  }

  toObject(value) {
    return value?._id ?? value;
  }
}

export class EmbeddedCollection extends Collection {
  get documentsByType() {
    const types = Object.fromEntries(game.documentTypes[this.documentName].map((type) => [type, []]));
    for (const document of this) types[document.type].push(document);
    return types;
  }

  toObject(source = true) {
    return this.map((document) => document.toObject(source));
  }
}

export class EmbeddedCollectionField extends DataField {
  constructor(documentName) {
    super({ required: true, initial: () => [] });
    this.documentName = documentName;
  }

  get #model() {
    return CONFIG[this.documentName].documentClass;
  }

  _clean(value, { previous = [] }) {
    const stored = new Map(previous.map((entry) => [entry._id, entry]));
    return Array.from(value, (entry) => {
      const old = stored.get(entry._id);
      if (old) return this.#model.cleanData(entry, { previous: old });
      const data = asObject(entry);
      return this.#model.cleanData(this.#model.migrateData({ ...data, _id: data._id ?? randomID() }));
    });
  }

  _problem(value, { previous = [], path }) {
    const stored = new Set(previous);
    for (const entry of value)
      if (!stored.has(entry)) this.#model._validateSource(entry, undefined, `${path}.${entry._id}`);
    return new Set(value.map((entry) => entry._id)).size < value.length && "has two documents with one _id";
  }

  /** Brings the collection in step with the source. A document that is still there keeps its identity. */
  install(parent, name) {
    if (!Object.hasOwn(parent, name)) {
      const value = Object.assign(new EmbeddedCollection(), { documentName: this.documentName });
      Object.defineProperty(parent, LAYOUT[this.documentName].collection, { value });
    }
    const collection = parent[name];
    const known = new Map(collection.entries());
    collection.clear();
    for (const source of parent._source[name]) {
      const document = known.get(source._id);
      if (document) Object.assign(document, { _source: source })._initialize();
      collection.set(source._id, document ?? new this.#model(source, { parent, [ADOPT]: true }));
    }
  }

  toObject(value) {
    return value.toObject(false);
  }
}
