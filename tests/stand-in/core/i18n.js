import { isPlain } from "../shared/diff.js";
import { env, fault } from "./env.js";
import { getProperty } from "./objects.js";

const OURS = /^(SF|TYPES)\./;
const ACCENTS = { a: "á", c: "ç", e: "é", i: "í", n: "ñ", o: "ö", u: "ü", A: "Å", E: "É", I: "Í", O: "Ö", U: "Ü" };

/** Accented and 40% longer, with placeholders, tags and entities as they were. */
function pseudo(text) {
  const parts = text.split(/({[^}]*}|<[^>]*>|&\w+;)/);
  const stretch = (word) =>
    word.replace(/./g, (letter) => ACCENTS[letter] ?? letter) + "ë".repeat(Math.round(word.length * 0.4));
  return parts
    .map((part, index) => (index % 2 ? part : part.replace(/\p{L}+ ?/gu, (word) => stretchWord(word, stretch))))
    .join("");
}

/** The space after a word counts toward its growth, but stays last. */
const stretchWord = (word, stretch) => (word.endsWith(" ") ? `${stretch(word).replace(" ", "")} ` : stretch(word));

/** Adds a language file's texts to `tree`, where each part of a dotted key is one level. */
function addTexts(tree, texts, { path, transform }) {
  for (const key in texts) {
    const parts = key.split(".");
    const last = parts.pop();
    let branch = tree;
    for (let index = 0; index < parts.length && typeof branch === "object"; index++)
      branch = branch[parts[index]] ??= {};
    const text = texts[key];
    const isGroup = typeof text === "object" && isPlain(text);
    if (typeof branch !== "object" || (branch[last] !== undefined && isPlain(branch[last]) !== isGroup)) {
      fault(`${path}: "${key}" clashes with another key, as one is both a text and the start of the other`);
    } else if (isGroup) addTexts((branch[last] ??= {}), text, { path, transform });
    else branch[last] = transform && typeof text === "string" ? transform(text) : text;
  }
}

async function readLanguage(tree, lang, transform) {
  for (const { path } of env.manifest.languages.filter((entry) => entry.lang === lang)) {
    addTexts(tree, JSON.parse(await env.readText(`systems/${env.manifest.id}/${path}`)), { path, transform });
  }
}

export class Localization {
  translations = {};
  _fallback = {};

  constructor(lang = "en") {
    this.lang = lang;
  }

  async initialize() {
    if (this.lang === "xx") await readLanguage(this.translations, "en", pseudo);
    else await readLanguage(this.translations, this.lang);
    if (this.lang !== "en" && this.lang !== "xx") await readLanguage(this._fallback, "en");
    for (const type of ["Actor", "Item", "ChatMessage", "Combat", "Combatant", "ActiveEffect"])
      for (const model of Object.values(CONFIG[type].dataModels)) Localization.localizeDataModel(model);
  }

  /** Gives fields the label and hint at `<prefix>.FIELDS.<path>`. */
  static localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES } = {}) {
    const visit = (field, path) => {
      for (const part of ["label", "hint"]) {
        const key = prefixes
          .map((prefix) => `${prefix}.FIELDS.${path}.${part}`)
          .findLast((name) => game.i18n.has(name));
        if (key) field[part] = game.i18n.localize(key);
      }
      const inner = field.element ? { element: field.element } : (field.fields ?? {});
      for (const [name, child] of Object.entries(inner)) visit(child, `${path}.${name}`);
    };
    for (const [name, field] of Object.entries(model.schema.fields)) visit(field, name);
  }

  has(key, fallback = true) {
    const tables = fallback ? [this.translations, this._fallback] : [this.translations];
    return tables.some((table) => typeof getProperty(table, key) === "string");
  }

  localize(key, data) {
    if (isPlain(data) && env.core >= 14) return this.format(key, data);
    if (isPlain(data)) fault("On v13 game.i18n.localize takes no data: use format");
    const text = getProperty(this.translations, key) ?? getProperty(this._fallback, key);
    if (typeof text === "string") return text;
    if (OURS.test(key)) fault(`Missing language key ${key}`);
    return key;
  }

  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name) => {
      if (data[name] === undefined) fault(`The text ${key} was given no {${name}}`);
      return data[name];
    });
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
