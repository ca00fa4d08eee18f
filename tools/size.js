// `npm run size`: what a browser downloads, gzipped.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { parseAst } from "vite";
import { command } from "./command.js";
import { builtManifest, DIST, shippedFiles } from "./dist.js";

export const START_BUDGET = 40_000;

/** The files that a built script imports before it runs, as paths in dist. */
export function staticImports(path) {
  return parseAst(readFileSync(join(DIST, path), "utf8"))
    .body.filter((statement) => statement.source)
    .map(({ source }) => posix.join(posix.dirname(path), source.value));
}

/** Gzip sizes in bytes by file: `start` loads with the world, `lazy` when first used. `total` adds up `start`. */
export function measure() {
  const { esmodules, styles } = builtManifest();
  const loaded = new Set(esmodules);
  for (const script of loaded) for (const path of staticImports(script)) loaded.add(path);
  for (const style of styles) loaded.add(style.src ?? style);

  const sized = (path) => ({ path, bytes: gzipSync(readFileSync(join(DIST, path))).length });
  const start = [...loaded].map(sized);
  const lazy = shippedFiles()
    .filter((path) => path.endsWith(".js") && !loaded.has(path))
    .map(sized);
  return { start, lazy, total: start.reduce((sum, { bytes }) => sum + bytes, 0) };
}

await command(import.meta.url, () => {
  const { start, lazy, total } = measure();
  const line = ({ path, bytes }) => `${bytes.toLocaleString("en").padStart(9)}  ${path}`;
  const sum = line({ path: `in all, of ${START_BUDGET.toLocaleString("en")} allowed`, bytes: total });
  console.log(["At start (gzip bytes)", ...start.map(line), sum, "On first use", ...lazy.map(line)].join("\n"));
});
