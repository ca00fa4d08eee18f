// Each profile's way of asking for a deletion or a replacement, to and from the marks of shared/diff.js.
import { env, fault, refuse } from "../core/env.js";
import { expandObject } from "../core/objects.js";
import { deletion, isPlain, MARK, replacement } from "../shared/diff.js";

const VALUE = Symbol("value");
const UUID_KEY = /^(Actor|Item|Scene|Combat|ChatMessage|Compendium)\.[\w-]+/;

export class DataFieldOperator {
  constructor(value) {
    this[VALUE] = value;
  }

  static create(value) {
    return new this(value);
  }

  static get(value) {
    return value instanceof DataFieldOperator ? value[VALUE] : value;
  }
}

export class ForcedDeletion extends DataFieldOperator {}

export class ForcedReplacement extends DataFieldOperator {
  /** The replacement can be read through the operator. */
  static create(value) {
    return new Proxy(new this(value), { get: (target, key) => (key in target ? target[key] : value?.[key]) });
  }
}

/** A copy of what a caller passed, with dotted keys expanded. A uuid used as a key would be torn apart. */
export function expandChanges(changes) {
  const inspect = (object) => {
    for (const [key, value] of Object.entries(object)) {
      if (UUID_KEY.test(key)) fault(`The key "${key}" contains dots, and Foundry would split it`);
      if (isPlain(value)) inspect(value);
    }
  };
  inspect(changes);
  return expandObject(changes);
}

export function toMarks(value) {
  if (value instanceof ForcedDeletion) return deletion();
  if (value instanceof ForcedReplacement) return replacement(toMarks(expandChanges({ value: value[VALUE] }).value));
  if (!isPlain(value)) return value;
  const marked = {};
  for (const [key, inner] of Object.entries(value)) {
    const prefix = /^[-=]=/.exec(key)?.[0];
    if (prefix && env.core >= 14) refuse(`The key "${key}" is deprecated in v14: use foundry.data.operators`);
    if (prefix === "-=" && inner !== null) refuse(`The deletion "${key}" must have the value null`);
    if (prefix) marked[key.slice(2)] = prefix === "-=" ? deletion() : replacement(toMarks(inner));
    else marked[key] = toMarks(inner);
  }
  return marked;
}

/** A diff as hooks and `_onUpdate` see it. */
export function fromMarks(diff) {
  if (!isPlain(diff)) return diff;
  const changes = {};
  for (const [key, value] of Object.entries(diff)) {
    const mark = value?.[MARK];
    if (!mark) changes[key] = fromMarks(value);
    else if (mark === "ById") changes[key] = value.value.map(fromMarks);
    else if (env.core >= 14)
      changes[key] = (mark === "ForcedDeletion" ? ForcedDeletion : ForcedReplacement).create(value.value);
    else if (mark === "ForcedDeletion") changes[`-=${key}`] = null;
    else changes[`==${key}`] = value.value;
  }
  return changes;
}
