import { refuse } from "../core/env.js";
import { deepClone } from "../shared/diff.js";

export class RollTerm {
  static SERIALIZE_ATTRIBUTES = [];

  constructor({ options = {} } = {}) {
    this.options = options;
    this._evaluated = false;
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get isDeterministic() {
    return true;
  }

  static isDeterministic(term, { minimize, maximize } = {}) {
    return !!(minimize || maximize || term.isDeterministic);
  }

  evaluate(options = {}) {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return this._evaluate(options);
  }

  _evaluate() {
    return this;
  }

  toJSON() {
    const attributes = this.constructor.SERIALIZE_ATTRIBUTES.map((key) => [key, this[key]]);
    return {
      class: this.constructor.name,
      options: this.options,
      evaluated: this._evaluated,
      ...Object.fromEntries(attributes),
    };
  }

  /** Foundry would make a plain Die of a class that it cannot find. */
  static fromData(data) {
    const { termTypes, terms } = CONFIG.Dice;
    const Class = termTypes[data.class] ?? Object.values(terms).find(({ name }) => name === data.class);
    if (!Class) refuse(`The term class ${data.class} is not registered in CONFIG.Dice`);
    return Class._fromData(deepClone(data));
  }

  static _fromData(data) {
    return Object.assign(new this(data), { _evaluated: data.evaluated ?? true });
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor({ number, options } = {}) {
    super({ options });
    this.number = Number(number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];

  constructor({ operator, options } = {}) {
    super({ options });
    Object.assign(this, { operator, _evaluated: true });
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.expression;
  }
}

export class ParentheticalTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term", "roll"];

  constructor({ term, roll, options } = {}) {
    super({ options });
    this.term = term;
    this.roll = roll?.class ? Roll.fromData(roll) : (roll ?? Roll.create(term));
  }

  get expression() {
    return `(${this.term})`;
  }

  get dice() {
    return this.roll.dice;
  }

  get total() {
    return this.roll.total;
  }

  get isDeterministic() {
    return this.roll.isDeterministic;
  }

  _evaluate(options) {
    if (!RollTerm.isDeterministic(this, options)) return this.roll.evaluate(options).then(() => this);
    this.roll.evaluateSync(options);
    return this;
  }
}
