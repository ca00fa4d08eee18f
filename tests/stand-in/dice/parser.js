import { RollTerm, NumericTerm, OperatorTerm, ParentheticalTerm } from "./terms.js";

const DICE = /^(\d+)?d(\d+|[a-z])([^\s(){}[\]$+\-*/,]*)/i;
const NUMBER = /^\d+(\.\d+)?/;
const FLAVOR = /^\[([^\]]*)\]/;
const MODIFIER = /[a-z]+[^a-z]*/gi;

/** Not understood by the parser: Foundry accepts such text, and fails only when it is rolled. */
export class StringTerm extends RollTerm {
  constructor({ term, options }) {
    super({ options });
    this.expression = term;
  }

  _evaluate() {
    throw new Error(`Unresolved StringTerm ${this.expression} requested for evaluation`);
  }
}

/** Numbers, dice, + - * /, parentheses and [flavor], as a flat list of terms. */
export function parse(formula) {
  const terms = [];
  let rest = formula.trim();
  const take = (pattern) => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  };
  const fail = () => {
    throw new SyntaxError(`Cannot read the formula "${formula}" at "${rest}"`);
  };

  function parenthetical(negative) {
    let depth = 0;
    const end = rest.split("").findIndex((letter) => (depth += { "(": 1, ")": -1 }[letter] ?? 0) === 0);
    if (end < 2) fail();
    const term = rest.slice(1, end);
    rest = rest.slice(end + 1).trimStart();
    return signed(new ParentheticalTerm({ term }), negative);
  }

  const signed = (term, negative) => (negative ? new ParentheticalTerm({ term: `-1 * ${term.formula}` }) : term);

  function operand() {
    const negative = take(/^[-+\s]*/)[0].split("-").length % 2 === 0;
    if (rest.startsWith("(")) return parenthetical(negative);
    const dice = take(DICE);
    if (dice) {
      const [, number = 1, size, modifiers] = dice;
      const Class = CONFIG.Dice.terms[Number.isNaN(+size) ? size.toLowerCase() : "d"];
      if (!Class) throw new Error(`The die denomination "${size}" is not registered in CONFIG.Dice.terms`);
      const faces = Number.isNaN(+size) ? undefined : +size;
      return signed(new Class({ number: +number, faces, modifiers: modifiers.match(MODIFIER) ?? [] }), negative);
    }
    const number = take(NUMBER);
    if (number) return new NumericTerm({ number: negative ? -number[0] : number[0] });
    return new StringTerm({ term: (take(/^[^\s(){}[\]$+\-*/,]+/) ?? fail())[0] });
  }

  while (rest) {
    if (terms.length) terms.push(new OperatorTerm({ operator: (take(/^[-+*/]/) ?? fail())[0] }));
    const term = operand();
    const flavor = take(FLAVOR);
    if (flavor) term.options.flavor = flavor[1];
    terms.push(term);
  }
  return terms;
}

/** The value of evaluated terms, with * and / before + and -. */
export function sum(terms) {
  const addends = [];
  let operator = "+";
  for (const term of terms) {
    if (term instanceof OperatorTerm) operator = term.operator;
    else if (!operator) throw new SyntaxError("Two terms of a roll have no operator between them");
    else {
      if (operator === "*") addends.push(addends.pop() * term.total);
      else if (operator === "/") addends.push(addends.pop() / term.total);
      else addends.push(operator === "-" ? -term.total : term.total);
      operator = null;
    }
  }
  return addends.reduce((total, addend) => total + addend, 0);
}
