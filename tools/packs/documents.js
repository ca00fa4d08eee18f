// Turns documents as written into documents as Foundry stores them.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { readPages } from "./markdown.js";
import { at, checkKey, isMap, merge } from "./sources.js";

const SORT_STEP = 100_000;
const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** The lists of embedded documents that each type of document has, and the type that each list holds. */
export const EMBEDDED = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  Item: { effects: "ActiveEffect" },
  JournalEntry: { pages: "JournalEntryPage" },
  RollTable: { results: "TableResult" },
};

/** The id of "pack/key" or "pack/key/embedded-key". Worlds link to these ids, so this must never change. */
export function documentId(ref) {
  const bytes = createHash("sha256").update(ref).digest().subarray(0, 16);
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join("");
}

const slug = (name) =>
  String(name)
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll(/[\p{M}'’]/gu, "")
    .match(/[a-z0-9]+/g)
    ?.join("-");

/** Gives each result the next range that its weight covers, and the table a die to match. */
function withRanges({ results = [], ...table }) {
  let top = 0;
  const ranged = results.map((written) => {
    const result = typeof written === "string" ? { description: written } : written;
    const { weight = 1, range = [top + 1, top + weight] } = result;
    top = Math.max(top, range[1]);
    return { type: "text", ...result, weight: range[1] - range[0] + 1, range };
  });
  return { formula: `1d${top}`, ...table, results: ranged };
}

const FILL_IN = {
  Actor: ({ prototypeToken, ...actor }) => ({
    ...actor,
    prototypeToken: merge({ name: actor.name, texture: { src: actor.img } }, prototypeToken ?? {}),
  }),
  JournalEntryPage: ({ text, ...page }) => ({
    type: "text",
    ...page,
    text: typeof text === "string" ? { content: text, format: 1 } : text,
  }),
  // v13 requires the id of an author, who need not exist.
  Macro: (macro) => ({ type: "script", author: "smallFortuneAuth", ...macro }),
  RollTable: withRanges,
};

/** An entry of a list in full: a copy of another document has that one's fields under its own. */
export function expand(entry, type, { sources }) {
  if (typeof entry === "string") entry = { from: entry };
  if (!isMap(entry)) throw new Error(`${JSON.stringify(entry)} is not a document`);
  if (!entry.from) return entry;
  const source = sources.get(entry.from);
  if (source?.pack.type !== type) throw new Error(`there is no ${type} "${entry.from}" to copy`);
  const { folder: _folder, _id, ...original } = source.data;
  return merge(original, entry);
}

/**
 * Builds a document with its embedded ones.
 * @returns {{ ref: string, type: string, data: object, children: object[] }}
 */
export function build(written, { ref, type, position }, context) {
  const { key: _key, from, markdown, ...fields } = written;
  if (markdown) fields.pages = readPages(join(context.root, markdown), ref, context.manifest.id);
  const _id = fields._id ?? documentId(ref);
  if (typeof _id !== "string" || !/^[A-Za-z0-9]{16}$/.test(_id)) {
    throw new Error(`the _id "${_id}" is not 16 letters and digits`);
  }
  if (type !== "TableResult" && !fields.name) throw new Error("it has no name");
  const subtypes = Object.keys(context.manifest.documentTypes?.[type] ?? {});
  if ((type === "Actor" || type === "Item") && !subtypes.includes(fields.type)) {
    throw new Error(`its type is "${fields.type}", but the ${type} types are ${subtypes.join(", ")}`);
  }

  const data = { ...(FILL_IN[type]?.(fields) ?? fields), _id, _stats: { ...context.stats } };
  if (type !== "TableResult") data.sort ??= (position + 1) * SORT_STEP;
  if (from) data._stats.compendiumSource = context.uuidOf(from);

  const children = [];
  for (const [list, childType] of Object.entries(EMBEDDED[type] ?? {})) {
    data[list] = (data[list] ?? []).map((entry, index) =>
      at(`${list} #${index + 1}`, () => {
        const child = expand(entry, childType, context);
        const key = checkKey(child.key ?? (child.name ? slug(child.name) : String(index + 1)));
        if (children.some((other) => other.ref === `${ref}/${key}`)) throw new Error(`the key "${key}" is used twice`);
        children.push(build(child, { ref: `${ref}/${key}`, type: childType, position: index }, context));
        return children.at(-1).data;
      }),
    );
  }
  return { ref, type, data, children };
}

/** Swaps each document's folder name (a list of names, to nest) for an id, and returns the Folder documents. */
export function fileInFolders(documents, scope, { stats }) {
  const folders = new Map();
  for (const { type, data } of documents) {
    let parent = null;
    for (const name of [data.folder ?? []].flat()) {
      const _id = documentId(`${scope}/${type}/${parent}/${name}`);
      // Journals are read in the order written; everything else is looked up by name.
      const sorting = type === "JournalEntry" ? "m" : "a";
      const sort = (folders.size + 1) * SORT_STEP;
      if (!folders.has(_id)) folders.set(_id, { _id, name, type, folder: parent, sorting, sort, _stats: stats });
      parent = _id;
    }
    data.folder = parent;
  }
  return [...folders.values()];
}
