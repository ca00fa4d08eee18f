// The parts of the built system that are not compiled: the manifest, templates, assets, licences and languages.
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { DIST, readJson, ROOT } from "./dist.js";

/** Files and folders that ship as they are. */
export const COPIED = ["system.json", "templates", "assets", "LICENSE"];

/** The packages whose code or fonts are in the build. Signika is the preview's alone. */
function bundledPackages() {
  const names = Object.keys(readJson(ROOT, "package.json").devDependencies);
  const fonts = names.filter((name) => name.startsWith("@fontsource/") && name !== "@fontsource/signika");
  return ["morphdom", "papaparse", ...fonts];
}

/** Copies a file or folder into dist, or removes it there if it no longer exists. */
export function copyToDist(path) {
  const filter = (file) => !basename(file).startsWith(".");
  if (existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(DIST, path), { recursive: true, filter });
  else rmSync(join(DIST, path), { recursive: true, force: true });
}

export function copyLicenses() {
  for (const name of bundledPackages()) {
    cpSync(join(ROOT, "node_modules", name, "LICENSE"), join(DIST, "licenses", `${basename(name)}.txt`));
  }
}

function readTexts(path) {
  try {
    return readJson(path);
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${error.message}`, { cause: error });
  }
}

/** Writes each language, with the changes in lang/<feature>/ laid over it. A null removes a text. */
export function writeLanguages() {
  const folder = join(ROOT, "lang");
  const names = readdirSync(folder);
  mkdirSync(join(DIST, "lang"), { recursive: true });
  for (const file of names.filter((name) => name.endsWith(".json"))) {
    const parts = [join(folder, file), ...names.map((name) => join(folder, name, file))].filter(existsSync);
    const texts = Object.assign({}, ...parts.map(readTexts));
    writeFileSync(
      join(DIST, "lang", file),
      JSON.stringify(texts, (_key, text) => text ?? undefined, 2),
    );
  }
}
