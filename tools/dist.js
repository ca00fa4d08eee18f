// The built system, as every tool sees it. Node built-ins only: the install command uses it.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const DIST = join(ROOT, "dist");

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

/** The files in `folder` that belong in an installed system: sorted, relative, with forward slashes. */
export function shippedFiles(folder = DIST) {
  return readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => {
      const stats = statSync(join(folder, path));
      // LevelDB's numbered log holds documents unless it is empty, as it is after compiling.
      const emptyLog = path.endsWith(".log") && stats.size === 0;
      return stats.isFile() && !emptyLog && !/(^|\/)(LOCK|LOG|LOG\.old)$|\.map$/.test(path);
    })
    .toSorted();
}

export function builtManifest() {
  if (!existsSync(join(DIST, "system.json"))) throw new Error("The system is not built. Run `npm run build` first.");
  return readJson(DIST, "system.json");
}
