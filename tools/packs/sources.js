// Reads the YAML under packs/. The format is described in packs/README.md.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";

const KEY = /^[a-z0-9]+(-[a-z0-9]+)*$/;

export const isMap = (value) => value?.constructor === Object;

/** `changes` laid over `base`: maps merge, and anything else replaces. Neither is altered. */
export function merge(base, changes) {
  if (!isMap(base) || !isMap(changes)) return changes;
  return { ...base, ...Object.fromEntries(Object.entries(changes).map(([k, v]) => [k, merge(base[k], v)])) };
}

/** Runs `work`, and puts `place` in front of the message if it fails. */
export function at(place, work) {
  try {
    return work();
  } catch (error) {
    throw new Error(`${place}: ${error.message}`, { cause: error });
  }
}

export function checkKey(key) {
  if (typeof key !== "string" || !KEY.test(key)) {
    throw new Error(
      `a key must be lower-case words joined by hyphens, such as "sword-play", not ${JSON.stringify(key)}`,
    );
  }
  return key;
}

function documentsIn(file) {
  const content = parse(readFileSync(file, "utf8"), { merge: true, maxAliasCount: -1 }) ?? [];
  if (content.documents) return content.documents.map((data) => merge(content.defaults, data));
  return [content].flat();
}

/** Every top-level document as written, by "pack/key", in file order. */
export function readSources(folder, packs) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory() && !packs.some(({ name }) => name === entry.name)) {
      throw new Error(`packs/${entry.name} is not among the packs in system.json`);
    }
  }
  const sources = new Map();
  for (const pack of packs) {
    const directory = join(folder, pack.name);
    const files = existsSync(directory) ? readdirSync(directory, { recursive: true }).toSorted() : [];
    const before = sources.size;
    for (const name of files.filter((file) => /\.ya?ml$/.test(file))) {
      const file = `packs/${pack.name}/${name}`;
      at(file, () => {
        for (const data of documentsIn(join(directory, name))) {
          const ref = `${pack.name}/${at(data?.name ?? "a document", () => checkKey(data?.key))}`;
          if (sources.has(ref)) throw new Error(`the key "${data.key}" is already used in ${sources.get(ref).file}`);
          sources.set(ref, { ref, pack, file, data });
        }
      });
    }
    if (sources.size === before) throw new Error(`packs/${pack.name} has no documents, but system.json names it`);
  }
  return sources;
}
