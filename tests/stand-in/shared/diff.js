// A diff is nested JSON. Objects merge and all else replaces, except where one of these three marks stands.
export const MARK = "__$OPERATOR$__";
export const deletion = () => ({ [MARK]: "ForcedDeletion" });
export const replacement = (value) => ({ [MARK]: "ForcedReplacement", value });
/** Embedded documents named in their parent's update: merged by id, or added. */
export const byId = (value) => ({ [MARK]: "ById", value });

/** True of plain objects from any realm. */
export function isPlain(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function deepClone(value) {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return [...value].map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

export function same(a, b) {
  if (a === b) return true;
  if (!(Array.isArray(a) && Array.isArray(b)) && !(isPlain(a) && isPlain(b))) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/** The value after a diff. `old` is left alone, and shares its untouched branches with the result. */
export function applyDiff(old, diff) {
  if (!isPlain(diff)) return deepClone(diff);
  if (diff[MARK] === "ForcedReplacement") return applyDiff(undefined, diff.value);
  if (diff[MARK] === "ById") {
    const entries = new Map((old ?? []).map((entry) => [entry._id, entry]));
    for (const change of diff.value) entries.set(change._id, applyDiff(entries.get(change._id), change));
    return [...entries.values()];
  }
  const next = isPlain(old) ? { ...old } : {};
  for (const [key, change] of Object.entries(diff)) {
    if (change?.[MARK] === "ForcedDeletion") delete next[key];
    else if (change !== undefined) next[key] = applyDiff(next[key], change);
  }
  return next;
}

/** The part of `asked` that turned `old` into `next`, with its cleaned values; all of it when `whole`. */
export function narrowDiff(old, next, asked, whole) {
  const diff = {};
  for (const [key, change] of Object.entries(asked)) {
    const [before, after, mark] = [old[key], next[key], change?.[MARK]];
    if (change === undefined) continue;
    if (mark === "ForcedDeletion") {
      if (whole || before !== undefined) diff[key] = change;
    } else if (after === undefined) continue;
    else if (mark === "ForcedReplacement") diff[key] = replacement(after);
    else if (mark === "ById") {
      const entries = change.value.flatMap((entry) => narrowEntry(before, after, entry, whole));
      if (entries.length) diff[key] = byId(entries);
    } else if (isPlain(change) && isPlain(before) && isPlain(after)) {
      const inner = narrowDiff(before, after, change, whole);
      if (Object.keys(inner).length) diff[key] = inner;
    } else if (whole || !same(before, after)) diff[key] = after;
  }
  return diff;
}

function narrowEntry(oldList, nextList, asked, whole) {
  const [old, next] = [oldList, nextList].map((list) => list.find((entry) => entry._id === asked._id));
  if (!old) return [next];
  const diff = narrowDiff(old, next, asked, whole);
  return Object.keys(diff).length ? [{ ...diff, _id: asked._id }] : [];
}
