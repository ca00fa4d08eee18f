import { deepClone, isPlain } from "../shared/diff.js";

export function getProperty(object, path) {
  if (path in (object ?? {})) return object[path];
  let value = object;
  for (const key of path.split(".")) value = value?.[key];
  return value;
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  const target = keys.reduce((parent, key) => (parent[key] ??= {}), object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

/** A copy in which dotted keys, at any depth, have become nested objects. */
export function expandObject(value) {
  if (Array.isArray(value)) return [...value].map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const key of Object.keys(value)) {
    if (key.includes(".")) setProperty(expanded, key, expandObject(value[key]));
    else expanded[key] = expandObject(value[key]);
  }
  return expanded;
}

export function flattenObject(object, prefix = "") {
  const entries = Object.entries(object).flatMap(([key, value]) =>
    isPlain(value) && !isEmpty(value)
      ? Object.entries(flattenObject(value, `${prefix}${key}.`))
      : [[prefix + key, value]],
  );
  return Object.fromEntries(entries);
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  return Array.isArray(value) || isPlain(value) ? !Object.keys(value).length : value.size === 0;
}

export function mergeObject(original, other = {}, options = {}) {
  const { inplace = true, insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  const merge = (target, changes, insert) => {
    for (const [key, value] of Object.entries(changes)) {
      if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}
