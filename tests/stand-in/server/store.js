import { actorFromDelta, deltaAfter } from "../shared/delta.js";
import { applyDiff, MARK } from "../shared/diff.js";
import { embeddedIn, isId, LAYOUT, randomID, subtypesOf } from "../shared/layout.js";
import { LEVELS, mayModify, packLevel } from "../shared/permissions.js";

/** The stored documents. A write is checked whole before any of it is kept. */
export class Store {
  systemPacks = [];

  constructor(world, manifest) {
    this.world = world;
    this.manifest = manifest;
  }

  get packs() {
    return [...this.systemPacks, ...this.world.packs];
  }

  find = (type, id) => this.world[LAYOUT[type].collection].find((data) => data._id === id);

  pack(id) {
    return this.packs.find((pack) => pack.metadata.id === id) ?? fail(`There is no compendium ${id}`);
  }

  /** Carries out a create, update or delete, and returns what every client is told. */
  write(user, { action, type, path, pack, data, options }) {
    if (pack && this.pack(pack).locked) fail(`The compendium ${pack} is locked`);
    const { list, chain, token, actor } = this.#locate(type, path, pack);
    const stored = new Map(list.map((entry) => [entry._id, entry]));
    const results = data.map((entry) => {
      const id = action === "delete" ? entry : entry._id;
      const target = action === "create" ? entry : (stored.get(id) ?? fail(`${type} "${id}" does not exist!`));
      const allowed = pack
        ? packLevel(user, this.pack(pack).metadata) === LEVELS.OWNER
        : mayModify(user, action, [...chain, { type, data: target }], entry, this.find);
      if (!allowed) fail(`User ${user.name} lacks permission to ${action} ${type} [${id}]`);
      if (action === "delete") {
        stored.delete(id);
        return id;
      }
      const result =
        action === "create" ? this.#born(user, type, entry, options, chain) : this.#edit(user, type, target, entry);
      // A document with no parent replaces the one that had its id.
      if (action === "create" && chain.length && stored.has(result._id))
        fail(`The _id [${id}] already exists in this ${type} collection`);
      const next = applyDiff(action === "create" ? undefined : target, result);
      this.#checkSubtypes(type, next);
      stored.set(next._id, next);
      return result;
    });
    list.length = 0;
    for (const entry of stored.values()) list.push(entry);
    if (token) {
      const base = this.find("Actor", token.actorId);
      if (type !== "Actor") token.delta = deltaAfter(base, token.delta, actor);
      else for (const diff of results) token.delta = deltaAfter(base, token.delta, list[0], diff);
    }
    return { action, type, path, pack, data: results, options, userId: user._id, delta: token?.delta };
  }

  /** The list that holds documents of this type under `path`, and the unlinked token on the way, if any. */
  #locate(type, path, pack) {
    const place = { chain: [] };
    const listOf = (kind) => {
      const parent = place.chain.at(-1);
      if (!parent && pack) return this.pack(pack)[kind === "Folder" ? "folders" : "documents"];
      if (!parent) return this.world[LAYOUT[kind].collection] ?? fail(`A ${kind} needs a parent`);
      if (kind !== "Actor") return (parent.data[LAYOUT[kind].collection] ??= []);
      place.token = parent.data;
      const base = this.find("Actor", place.token.actorId) ?? fail("The token's actor does not exist!");
      place.actor = actorFromDelta(base, place.token.delta);
      return [place.actor];
    };
    for (const [kind, id] of path) {
      const data = listOf(kind).find((entry) => entry._id === id) ?? fail(`${kind} "${id}" does not exist!`);
      place.chain.push({ type: kind, data });
    }
    place.list = listOf(type);
    return place;
  }

  #born(user, type, entry, options, chain) {
    const data = { ...entry, _id: (options.keepId && entry._id) || randomID() };
    if (!isId(data._id)) fail(`"${data._id}" is not a valid Document ID`);
    if (LAYOUT[type].owned && !chain.length) data.ownership = { ...data.ownership, [user._id]: LEVELS.OWNER };
    if (data._stats) {
      const { id: systemId, version: systemVersion } = this.manifest;
      data._stats = { ...data._stats, systemId, systemVersion, createdTime: Date.now(), ...stamp(user) };
    }
    return data;
  }

  #edit(user, type, old, diff) {
    const retyped = LAYOUT[type].typed && diff.type && diff.type !== old.type;
    if (retyped && diff.system?.[MARK] !== "ForcedReplacement") fail("A change of type must replace system too");
    const guarded = user.role < 3 ? (this.manifest.documentTypes?.[type]?.[old.type]?.gmOnlyFields ?? []) : [];
    for (const field of guarded) {
      if (field.split(".").reduce((value, key) => value?.[key], diff.system) !== undefined)
        fail(`User ${user.name} lacks permission to change ${field}`);
    }
    return old._stats ? { ...diff, _stats: { ...diff._stats, ...stamp(user) } } : diff;
  }

  #checkSubtypes(type, data) {
    if (LAYOUT[type].typed && !subtypesOf(type, this.manifest).includes(data.type ?? "base"))
      fail(`"${data.type}" is not a ${type} type declared in system.json`);
    for (const child of embeddedIn(type))
      for (const entry of data[LAYOUT[child].collection] ?? []) this.#checkSubtypes(child, entry);
  }
}

const stamp = (user) => ({ modifiedTime: Date.now(), lastModifiedBy: user._id });

export function fail(message) {
  throw new Error(message);
}
