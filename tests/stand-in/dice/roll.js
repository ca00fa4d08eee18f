import { refuse } from "../core/env.js";
import { getProperty } from "../core/objects.js";
import { escapeHTML } from "../core/utils.js";
import { currentMode, modeIn } from "../documents/chat-message.js";
import { deepClone } from "../shared/diff.js";
import { askForFaces, DiceTerm } from "./dice.js";
import { parse, sum } from "./parser.js";
import { OperatorTerm, RollTerm } from "./terms.js";

const CORE_TEMPLATE = "templates/dice/roll.hbs";

export class Roll {
  static CHAT_TEMPLATE = CORE_TEMPLATE;

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    Object.assign(this, { data, options, _evaluated: false, _total: undefined, _dice: [] });
    this.terms = this.constructor.parse(formula, data);
    this.resetFormula();
  }

  static get defaultImplementation() {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula, data, options) {
    return new this.defaultImplementation(formula, data, options);
  }

  static parse(formula, data) {
    return parse(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@([\w.-]+)/g, (match, path) => String(getProperty(data, path) ?? missing ?? match).trim());
  }

  static getFormula(terms) {
    return terms.map((term) => term.formula).join("");
  }

  static validate(formula) {
    try {
      new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ minimize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromTerms(terms, options = {}) {
    const operands = terms.filter((term) => !(term instanceof OperatorTerm));
    const evaluated = operands.filter((term) => term._evaluated).length;
    if (evaluated && evaluated < operands.length)
      throw new Error("Roll.fromTerms needs terms that are all evaluated, or none");
    const roll = Object.assign(new this(this.getFormula(terms), {}, options), { terms });
    if (evaluated) Object.assign(roll, { _evaluated: true })._total = roll._evaluateTotal();
    return roll;
  }

  /** Only the formula, terms, total and options come back; `data` and a subclass's fields do not. */
  static fromData(data) {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Class) refuse(`The roll class ${data.class} is not registered in CONFIG.Dice.rolls`);
    if (Class !== this) return Class.fromData(data);
    const roll = new this(data.formula, {}, deepClone(data.options));
    roll.terms = data.terms.map((term) => RollTerm.fromData(term));
    return data.evaluated ? Object.assign(roll, { _evaluated: true, _total: data.total }) : roll;
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return this.constructor.getFormula(this.terms);
  }

  get dice() {
    return this.terms.flatMap((term) => (term instanceof DiceTerm ? [term] : (term.dice ?? [])));
  }

  get total() {
    return this._total;
  }

  get result() {
    return this.terms.map((term) => term.total).join("");
  }

  get isDeterministic() {
    return this.terms.every((term) => term.isDeterministic);
  }

  resetFormula() {
    return (this._formula = this.formula);
  }

  clone() {
    return new this.constructor(this._formula, this.data, deepClone(this.options));
  }

  async reroll(options) {
    return this.clone().evaluate(options);
  }

  async roll(options) {
    return this.evaluate(options);
  }

  _begin() {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
  }

  async evaluate({ minimize = false, maximize = false, allowInteractive = true, ...rest } = {}) {
    if ("async" in rest) refuse("The async option of Roll#evaluate was removed");
    this._begin();
    return this._evaluate({ minimize, maximize, allowInteractive });
  }

  async _evaluate(options = {}) {
    if (options.allowInteractive !== false && !options.minimize && !options.maximize)
      for (const term of this.terms) if (term instanceof DiceTerm && !term._evaluated) askForFaces(term);
    for (const term of this.terms) if (!term._evaluated) await term.evaluate(options);
    this._total = this._evaluateTotal();
    return this;
  }

  evaluateSync(options = {}) {
    this._begin();
    for (const term of this.terms) {
      if (!RollTerm.isDeterministic(term, options))
        throw new Error("This Roll contains terms that cannot be synchronously evaluated");
      if (!term._evaluated) term.evaluate(options);
    }
    this._total = this._evaluateTotal();
    return this;
  }

  _evaluateTotal() {
    const total = sum(this.terms);
    if (Number.isNaN(total)) throw new Error(`The formula ${this.formula} did not produce a number`);
    return total;
  }

  toJSON() {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms: this.terms.map((term) => term.toJSON()),
      total,
      evaluated,
    };
  }

  async toMessage(data = {}, { create = true, ...options } = {}) {
    const mode = modeIn(options) ?? currentMode();
    if (!this._evaluated) await this.evaluate({ allowInteractive: !mode.startsWith("blind") });
    const message = new CONFIG.ChatMessage.documentClass({
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...data,
      rolls: [this],
    });
    message._applyMode(mode);
    return create ? message.constructor.create(message) : message.toObject();
  }

  async getTooltip() {
    const parts = this.dice.map((die) => die.getTooltipData());
    const faces = ({ rolls }) =>
      rolls.map(({ classes, result }) => `<li class="roll ${classes}">${result}</li>`).join("");
    return `<div class="dice-tooltip">${parts.map((part) => `<ol class="dice-rolls">${faces(part)}</ol>`).join("")}</div>`;
  }

  /** Only these four are masked; whatever a subclass adds is its own to hide. */
  async _prepareChatRenderContext({ flavor, isPrivate = false } = {}) {
    if (isPrivate) return { user: game.userId, formula: "???", flavor: null, tooltip: "", total: "?" };
    const total = Math.round(this.total * 100) / 100;
    return {
      user: game.userId,
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      tooltip: await this.getTooltip(),
      total,
    };
  }

  async render({ template = this.constructor.CHAT_TEMPLATE, ...options } = {}) {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    const context = await this._prepareChatRenderContext(options);
    if (template !== CORE_TEMPLATE) return foundry.applications.handlebars.renderTemplate(template, context);
    const flavor = context.flavor ? `<div class="dice-flavor">${escapeHTML(context.flavor)}</div>` : "";
    const formula = `<div class="dice-formula">${escapeHTML(context.formula)}</div>`;
    return `<div class="dice-roll">${flavor}<div class="dice-result">${formula}${context.tooltip}<h4 class="dice-total">${context.total}</h4></div></div>`;
  }
}
