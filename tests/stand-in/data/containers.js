import { env } from "../core/env.js";
import { deepClone, isPlain } from "../shared/diff.js";
import { DataField } from "./field.js";

function mapValues(object, transform) {
  const result = {};
  for (const key of Object.keys(object)) result[key] = transform(object[key], key);
  return result;
}

/** Data given where an object belongs: a model stands for its source. */
export const asObject = (value) => (isPlain(value) ? value : (value?.toObject?.() ?? {}));

class Container extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

export class SchemaField extends Container {
  constructor(fields, options) {
    super(options);
    this.fields = mapValues(fields, (field, name) => this._adopt(field, name));
  }

  keys = () => Object.keys(this.fields);
  values = () => Object.values(this.fields);
  entries = () => Object.entries(this.fields);
  has = (name) => name in this.fields;
  get = (name) => this.fields[name];

  getField(path) {
    const keys = Array.isArray(path) ? path : path.split(".");
    return keys.reduce((field, key) => field?.element ?? field?.fields?.[key], this);
  }

  _empty() {
    return {};
  }

  /** Keys that the schema lacks are dropped without a word. */
  _clean(value, { source, previous }) {
    const given = asObject(value);
    const data = { ...given };
    for (const key of Object.keys(data)) if (!(key in this.fields)) delete data[key];
    for (const key in this.fields) {
      const cleaned = this.fields[key].clean(given[key], { source: source ?? data, previous: previous?.[key] });
      if (cleaned === undefined) delete data[key];
      else data[key] = cleaned;
    }
    return data;
  }

  _problem(value, { source = value, previous, path }) {
    for (const key in this.fields)
      this.fields[key].validate(value[key], { source, previous: previous?.[key], path: `${path}.${key}` });
  }

  initialize(value, model) {
    if (!value) return value;
    const result = {};
    for (const key in this.fields) result[key] = this.fields[key].initialize(value[key], model);
    return result;
  }

  toObject(value) {
    return value && mapValues(this.fields, (field, key) => field.toObject(value[key]));
  }
}

export class ObjectField extends Container {
  _empty() {
    return {};
  }

  _clean(value) {
    return asObject(value);
  }

  initialize(value) {
    return deepClone(value);
  }

  toObject(value) {
    return deepClone(value);
  }
}

/** The part of a cleaned value that was given, without the defaults. */
const onlyGiven = (cleaned, given) =>
  isPlain(cleaned) && isPlain(given)
    ? Object.fromEntries(
        Object.keys(given).flatMap((key) => (key in cleaned ? [[key, onlyGiven(cleaned[key], given[key])]] : [])),
      )
    : cleaned;

/** A key that an update adds gets no defaults, and is validated only as far as it goes. */
export class TypedObjectField extends ObjectField {
  constructor(element, options) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  _clean(value, { source, previous }) {
    const data = { ...asObject(value) };
    for (const key of Object.keys(data)) {
      if (data[key] === previous?.[key]) continue;
      if (this.validateKey?.(key) === false) delete data[key];
      else {
        const cleaned = this.element.clean(data[key], { source, previous: previous?.[key] });
        data[key] = previous ? onlyGiven(cleaned, data[key]) : cleaned;
      }
    }
    return data;
  }

  _problem(value, { source, previous, path }) {
    for (const key of Object.keys(value)) {
      if (value[key] === previous?.[key]) continue;
      if (key.includes(".")) return `the key "${key}" contains a dot`;
      this.element.validate(this.element.clean(value[key], { source }), { source, path: `${path}.${key}` });
    }
    return false;
  }

  initialize(value, model) {
    if (!value) return env.core < 14 ? {} : value;
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  toObject(value) {
    return value && mapValues(value, (entry) => this.element.toObject(entry));
  }
}

export class ArrayField extends Container {
  static get _defaults() {
    return { ...super._defaults, empty: true, min: 0, max: Infinity };
  }

  constructor(element, options) {
    super(options);
    this.element = this._adopt(element, "element");
  }

  _empty() {
    return [];
  }

  /** A form's `list.0.x` arrives as an object with numbers for keys, and stands for the whole array. */
  _clean(value, { source }) {
    let list = typeof value === "object" && Symbol.iterator in value ? value : [value];
    if (isPlain(value)) list = Object.assign([], value);
    return Array.from(list, (entry) => this.element.clean(entry, { source }));
  }

  _problem(value, { source, path }) {
    value.forEach((entry, index) => this.element.validate(entry, { source, path: `${path}.${index}` }));
    const fits = value.length >= Math.max(this.min, this.empty ? 0 : 1) && value.length <= this.max;
    return !fits && `may not have ${value.length} elements`;
  }

  initialize(value, model) {
    return value && value.map((entry) => this.element.initialize(entry, model));
  }

  toObject(value) {
    return value && Array.from(value, (entry) => this.element.toObject(entry));
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}
