import { env, refuse } from "../core/env.js";
import { RollTerm } from "./terms.js";

const COMPARISONS = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

/** Terms whose faces a person is entering by hand. */
const manual = new WeakSet();

/** As Foundry's resolver does, fills a term's first results itself, without calling its `roll`. */
export function askForFaces(term) {
  if (!env.typedDice.length || !(term.denomination in CONFIG.Dice.fulfillment.dice)) return;
  manual.add(term);
  term.method = "manual";
  while (term.results.length < term.number)
    term.results.push({ result: env.typedDice.shift() ?? term.randomFace(), active: true });
}

export class DiceTerm extends RollTerm {
  static DENOMINATION = "";
  static MODIFIERS = {};
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results", "method"];

  constructor({ number = 1, faces = 6, method, modifiers = [], results = [], options } = {}) {
    super({ options });
    Object.assign(this, { number, faces, method, modifiers, results, _evaluated: results.length > 0 });
  }

  get denomination() {
    return this.constructor.DENOMINATION;
  }

  get expression() {
    const { DENOMINATION } = this.constructor;
    return `${this.number}d${DENOMINATION === "d" ? this.faces : DENOMINATION}${this.modifiers.join("")}`;
  }

  get isDeterministic() {
    return false;
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total() {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }

  _evaluate(options = {}) {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    return RollTerm.isDeterministic(this, options) ? this._evaluateSync(options) : this._evaluateAsync(options);
  }

  async _evaluateAsync(options) {
    for (let count = this.results.length; count < this.number; count++) await this.roll(options);
    await this._evaluateModifiers();
    return this;
  }

  /** A maximised or minimised term runs no modifiers. */
  _evaluateSync(options) {
    while (this.results.length < this.number) this.results.push({ result: this._extreme(options), active: true });
    return this;
  }

  _extreme({ minimize }) {
    return minimize ? Math.min(1, this.faces) : this.faces;
  }

  async roll(options = {}) {
    const face = options.minimize || options.maximize ? this._extreme(options) : await this._roll(options);
    const result = { result: face ?? this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }

  async _roll() {
    return manual.has(this) ? env.typedDice.shift() : undefined;
  }

  mapRandomFace(uniform) {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace() {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  async _evaluateModifiers() {
    const { MODIFIERS } = this.constructor;
    for (const modifier of this.modifiers) {
      const method =
        MODIFIERS[/[a-z]+/i.exec(modifier)[0].toLowerCase()] ??
        refuse(`The stand-in has no dice modifier "${modifier}"`);
      await (typeof method === "string" ? this[method] : method).call(this, modifier);
    }
  }

  static compareResult(result, comparison, target) {
    return COMPARISONS[comparison](result, target);
  }

  getResultLabel({ result }) {
    return String(result);
  }

  getResultCSS({ result, exploded, discarded }) {
    const marks = { exploded, discarded, min: result === 1, max: result === this.faces };
    return [this.constructor.name.toLowerCase(), `d${this.faces}`, ...Object.keys(marks).filter((mark) => marks[mark])];
  }

  getTooltipData() {
    const rolls = this.results.map((result) => ({
      result: this.getResultLabel(result),
      classes: this.getResultCSS(result).filter(Boolean).join(" "),
    }));
    return {
      formula: this.expression,
      total: this.total,
      faces: this.faces,
      flavor: this.flavor,
      method: this.method,
      rolls,
    };
  }
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
  static MODIFIERS = {
    x: "explode",
    xo: "explodeOnce",
    k: "keep",
    kh: "keep",
    kl: "keep",
    d: "drop",
    dh: "drop",
    dl: "drop",
  };

  get denomination() {
    return `d${this.faces}`;
  }

  async explode(modifier, { recursive = true } = {}) {
    const [, first, comparison, second] = /xo?(\d+)?([<>=]+)?(\d+)?/i.exec(modifier);
    // A lone number is the target; before a comparison it is the most explosions allowed.
    const target = Number(second ?? (comparison ? undefined : first) ?? this.faces);
    let left = comparison && first ? Number(first) : Infinity;
    const rolled = this.results.length;
    for (let index = 0; index < (recursive ? this.results.length : rolled) && left > 0; index++) {
      const entry = this.results[index];
      if (index > 1000) throw new Error("Maximum recursion depth for exploding dice roll exceeded");
      if (!entry.active || !DiceTerm.compareResult(entry.result, comparison ?? "=", target)) continue;
      entry.exploded = true;
      left -= 1;
      await this.roll({ explode: true });
    }
  }

  explodeOnce(modifier) {
    return this.explode(modifier, { recursive: false });
  }

  keep(modifier) {
    const [, end, count = 1] = /k([hl])?(\d+)?/i.exec(modifier);
    this._discard(Math.max(0, this.values.length - count), end === "l");
  }

  drop(modifier) {
    const [, end, count = 1] = /d([hl])?(\d+)?/i.exec(modifier);
    this._discard(Number(count), end === "h");
  }

  _discard(count, highest) {
    const ranked = this.results
      .filter(({ active }) => active)
      .sort((a, b) => (a.result - b.result) * (highest ? -1 : 1));
    for (const entry of ranked.slice(0, count)) Object.assign(entry, { active: false, discarded: true });
  }
}

export class FateDie extends DiceTerm {
  static DENOMINATION = "f";

  constructor(data) {
    super({ ...data, faces: 3 });
  }

  _extreme({ minimize }) {
    return minimize ? -1 : 1;
  }

  mapRandomFace(uniform) {
    return super.mapRandomFace(uniform) - 2;
  }

  getResultLabel({ result }) {
    return ["-", "&nbsp;", "+"][result + 1];
  }
}
