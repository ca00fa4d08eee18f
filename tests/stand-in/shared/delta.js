import { applyDiff, deepClone, same } from "./diff.js";

const LISTS = ["items", "effects"];
const KEYS = ["name", "img", "type", "system", "flags", "ownership"];

/** An unlinked token's actor: the base actor with the token's delta laid over it. */
export function actorFromDelta(base, delta) {
  const overrides = KEYS.map((key) => [key, delta?.[key] ?? undefined]);
  const actor = applyDiff(base, Object.fromEntries(overrides));
  for (const list of LISTS) {
    const entries = new Map([...(base[list] ?? []), ...(delta?.[list] ?? [])].map((entry) => [entry._id, entry]));
    actor[list] = [...entries.values()].filter((entry) => !entry._tombstone);
  }
  return deepClone(actor);
}

/** The delta that records a change to such an actor. It cannot take away a key that the base actor has. */
export function deltaAfter(base, delta, actor, diff = {}) {
  const next = applyDiff(delta, Object.fromEntries(KEYS.map((key) => [key, diff[key]])));
  for (const list of LISTS) {
    const inherited = new Map((base[list] ?? []).map((entry) => [entry._id, entry]));
    const own = actor[list].filter((entry) => !same(entry, inherited.get(entry._id)));
    for (const entry of actor[list]) inherited.delete(entry._id);
    next[list] = [...own, ...[...inherited.keys()].map((_id) => ({ _id, _tombstone: true }))];
  }
  return next;
}
