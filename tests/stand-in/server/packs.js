import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { embeddedIn, LAYOUT } from "../shared/layout.js";

const cache = new Map();

/** LevelDB locks and rewrites what it opens, and tests run side by side, so it gets a copy. */
async function readRecords(path) {
  const copy = mkdtempSync(join(tmpdir(), "stand-in-pack-"));
  cpSync(path, copy, { recursive: true });
  const database = new ClassicLevel(copy, { valueEncoding: "utf8", createIfMissing: false });
  try {
    return new Map(await database.iterator().all());
  } finally {
    await database.close();
    rmSync(copy, { recursive: true });
  }
}

/** A stored parent lists its children's ids; each child is a record of its own. */
function assemble(records, type, level, id) {
  const data = JSON.parse(records.get(`!${level}!${id}`));
  for (const child of embeddedIn(type)) {
    const { collection } = LAYOUT[child];
    const read = (childId) => assemble(records, child, `${level}.${collection}`, `${id}.${childId}`);
    data[collection] = (data[collection] ?? []).map(read);
  }
  return data;
}

function documentsOf(records, type) {
  const { collection } = LAYOUT[type];
  const keys = [...records.keys()].filter((key) => key.startsWith(`!${collection}!`));
  return keys.map((key) => assemble(records, type, collection, key.split("!")[2]));
}

async function readPack(systemDir, system, entry) {
  const path = join(systemDir, entry.path ?? `packs/${entry.name}`);
  if (!existsSync(path)) throw new Error(`system.json names the pack ${entry.name}, which was not built`);
  const version = [path, ...readdirSync(path).map((file) => statSync(join(path, file)).mtimeMs)].join();
  if (!cache.has(version)) cache.set(version, readRecords(path));
  const records = await cache.get(version);
  const documents = documentsOf(records, entry.type);
  // The server has no user to give as the default, and only v14 lets a macro go without an author.
  const macros = entry.type === "Macro" ? documents : documents.flatMap((document) => document.macros ?? []);
  for (const { name, author } of macros) if (!author) throw new Error(`The macro "${name}" has no author`);
  return {
    metadata: { flags: {}, ...entry, id: `${system}.${entry.name}`, packageType: "system", packageName: system },
    locked: true,
    documents,
    folders: documentsOf(records, "Folder"),
  };
}

export const readPacks = (systemDir, manifest) =>
  Promise.all((manifest.packs ?? []).map((entry) => readPack(systemDir, manifest.id, entry)));
