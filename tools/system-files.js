// The parts of the built system that are not compiled: the manifest, templates, assets, licences and languages.
import { cpSync, existsSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { DIST, readJson, ROOT } from "./dist.js";

/** Files and folders that ship as they are. */
export const COPIED = ["system.json", "templates", "lang", "assets", "LICENSE"];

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
