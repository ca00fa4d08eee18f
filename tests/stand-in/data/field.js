import { isId } from "../shared/layout.js";

export class DataModelValidationError extends Error {}

/** Each field class's default options. */
const defaults = new Map();

/**
 * `clean` and `validate` take a context: `source` is the model's whole data, and `previous` the value that was
 * stored before. A branch that is still the stored one is skipped, which keeps a small update cheap.
 */
export class DataField {
  static get _defaults() {
    return { required: false, nullable: false, initial: undefined, readonly: false, label: "", hint: "" };
  }

  constructor(options = {}) {
    const { validate, ...rest } = options;
    if (!defaults.has(new.target)) defaults.set(new.target, new.target._defaults);
    Object.assign(this, defaults.get(new.target), rest, { options, name: undefined, parent: undefined });
    this._check = validate;
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  _adopt(field, name) {
    if (!(field instanceof DataField)) throw new Error(`"${name}" is not a DataField`);
    if (field.parent) throw new Error(`The field "${name}" already belongs to another schema`);
    return Object.assign(field, { name, parent: this });
  }

  getInitialValue(source) {
    if (this.initial !== undefined) return typeof this.initial === "function" ? this.initial(source) : this.initial;
    return this.required ? this._empty(source) : undefined;
  }

  /** What a required field with no `initial` starts as. */
  _empty() {
    return this.nullable ? null : undefined;
  }

  clean(value, context = {}) {
    if (value === null && this.nullable) return null;
    if (value !== undefined && value !== null) return value === context.previous ? value : this._clean(value, context);
    const initial = this.getInitialValue(context.source);
    return initial === undefined || initial === null ? initial : this._clean(initial, { source: context.source });
  }

  _clean(value) {
    return value;
  }

  validate(value, context = {}) {
    let problem;
    if (value === undefined) problem = this.required && "may not be undefined";
    else if (value === null) problem = !this.nullable && "may not be null";
    else if (value !== context.previous)
      problem = this._problem(value, context) || (this._check?.(value) === false && "is not a valid value");
    if (problem) throw new DataModelValidationError(`${context.path ?? this.fieldPath}: ${problem}`);
  }

  _problem() {}

  _choiceProblem(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return false;
    const valid = Array.isArray(choices) ? choices.includes(value) : String(value) in choices;
    return !valid && `${value} is not a valid choice`;
  }

  initialize(value) {
    return value;
  }

  toObject(value) {
    return value;
  }
}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }

  _clean(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, integer: false, positive: false };
  }

  constructor(options = {}) {
    super(options);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  /** Numbers are rounded and clamped, not refused. */
  _clean(value) {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    // JSON has no negative zero.
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity) + 0;
  }

  _problem(value) {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.positive && value <= 0 ? "must be a positive number" : this._choiceProblem(value);
  }
}

export class StringField extends DataField {
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true };
  }

  constructor(options = {}) {
    super(options);
    if (this.choices) Object.assign(this, { nullable: options.nullable ?? false, blank: options.blank ?? false });
  }

  _empty() {
    return this.blank ? "" : super._empty();
  }

  clean(value, context) {
    const text = typeof value === "string" && this.trim ? value.trim() : value;
    if (text === "" && !this.blank && this.nullable) return null;
    return super.clean(text, context);
  }

  _clean(value) {
    return String(value);
  }

  _problem(value) {
    return value === "" ? !this.blank && "may not be a blank string" : this._choiceProblem(value);
  }
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

const EXTENSIONS = {
  IMAGE: /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$|^data:image\//i,
  VIDEO: /\.(m4v|mp4|ogv|webm)$/i,
  AUDIO: /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)$/i,
};

export class FilePathField extends StringField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, blank: false, initial: null, categories: [] };
  }

  constructor(options) {
    super(options);
    if (!this.categories.length) throw new Error("A FilePathField needs at least one file category");
  }

  _problem(value) {
    if (value === "") return super._problem(value);
    return !this.categories.some((name) => EXTENSIONS[name].test(value)) && "does not have a valid file extension";
  }
}

export class DocumentIdField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true, blank: false, nullable: true, readonly: true };
  }

  _clean(value) {
    return value.documentName ? value._id : String(value);
  }

  _problem(value) {
    return !isId(value) && "is not a valid Document ID string";
  }
}
