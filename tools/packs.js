// Compiles packs/<name>/ into the LevelDB compendiums that system.json names. See packs/README.md.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { readJson, ROOT, shippedFiles } from "./dist.js";
import { fillAdventure } from "./packs/adventure.js";
import { build, documentId, EMBEDDED, fileInFolders } from "./packs/documents.js";
import { linkTargets, resolveLinks } from "./packs/links.js";
import { at, readSources } from "./packs/sources.js";

const COLLECTIONS = {
  Actor: "actors",
  Adventure: "adventures",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
};

/** Adds the database keys, without which the CLI skips a document in silence. */
function addKeys(data, type, taken, collection = COLLECTIONS[type], ids = data._id) {
  data._key = `!${collection}!${ids}`;
  // The CLI refuses this too, but names no source and leaves its database open.
  if (taken.has(data._key)) throw new Error(`the _id "${data._id}" is used twice`);
  taken.add(data._key);
  for (const [list, childType] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const child of data[list]) addKeys(child, childType, taken, `${collection}.${list}`, `${ids}.${child._id}`);
  }
  return data;
}

/** Each pack of the project in `root`, with its documents and folders ready for the CLI. */
function preparePacks(root) {
  const manifest = readJson(root, "system.json");
  const packs = manifest.packs ?? [];
  const sources = readSources(join(root, "packs"), packs);
  const prefix = (pack) => `Compendium.${manifest.id}.${pack.name}.`;
  const context = {
    root,
    manifest,
    sources,
    // A core older than this stamp would refuse the documents.
    stats: { coreVersion: manifest.compatibility.minimum, systemId: manifest.id, systemVersion: manifest.version },
    uuidOf(ref) {
      const { pack, data } = sources.get(ref);
      return `${prefix(pack)}${pack.type}.${data._id ?? documentId(ref)}`;
    },
  };
  const atSource = (ref, work) => at(`${sources.get(ref).file}: ${sources.get(ref).data.key}`, work);

  const built = packs.map((pack) => {
    if (!COLLECTIONS[pack.type]) throw new Error(`packs/${pack.name}: cannot build a pack of type ${pack.type}`);
    const documents = [...sources.values()]
      .filter((source) => source.pack === pack)
      .map(({ ref, data }, position) => atSource(ref, () => build(data, { ref, type: pack.type, position }, context)));
    return { pack, documents };
  });
  const targets = new Map(built.flatMap(({ pack, documents }) => linkTargets(documents, prefix(pack))));

  return built.map(({ pack, documents }) => {
    const taken = new Set();
    const folders = fileInFolders(documents, pack.name, context).map((folder) => addKeys(folder, "Folder", taken));
    const finish = (document) => {
      const data = pack.type === "Adventure" ? fillAdventure(document, targets, context) : document.data;
      return addKeys(resolveLinks(data, targets), pack.type, taken);
    };
    return { pack, entries: [...folders, ...documents.map((each) => atSource(each.ref, () => finish(each)))] };
  });
}

/** The documents and folders in a compiled pack. Opening a LevelDB rewrites it, so this reads a copy. */
export async function readPack(folder) {
  const scratch = mkdtempSync(join(tmpdir(), "small-fortune-pack-"));
  const entries = [];
  try {
    cpSync(folder, join(scratch, "db"), { recursive: true });
    await extractPack(join(scratch, "db"), join(scratch, "out"), {
      transformEntry(entry) {
        entries.push(entry);
        return false;
      },
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return entries;
}

const countKeys = (entries) => JSON.stringify(entries).split('"_key":').length - 1;

async function writePack({ pack, entries }, scratch, out) {
  const json = join(scratch, pack.name, "json");
  const db = join(scratch, pack.name, "db");
  const target = join(out, pack.path ?? `packs/${pack.name}`);
  mkdirSync(json, { recursive: true });
  entries.forEach((entry, index) => writeFileSync(join(json, `${index}.json`), JSON.stringify(entry)));
  await compilePack(json, db);
  rmSync(target, { recursive: true, force: true });
  for (const file of shippedFiles(db)) cpSync(join(db, file), join(target, file));

  const written = countKeys(entries);
  const read = countKeys(await readPack(target));
  if (read !== written) throw new Error(`packs/${pack.name}: ${written} documents went in, but ${read} came back`);
}

/** Compiles the packs of the project in `root` into the built system in `out`. */
export async function buildPacks(root = ROOT, out = join(root, "dist")) {
  const packs = preparePacks(root);
  const scratch = mkdtempSync(join(tmpdir(), "small-fortune-packs-"));
  try {
    for (const pack of packs) await writePack(pack, scratch, out);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
