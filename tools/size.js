// `npm run size`: what a browser downloads, gzipped.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { parseAst } from "vite";
import { command } from "./command.js";
import { builtManifest, DIST, shippedFiles } from "./dist.js";

/** The most that a player may fetch from page load to the first card. Bytes are gzipped, styles included. */
export const START_BUDGET = { scripts: 3, bytes: 140_000 };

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
  const scripts = start.filter(({ path }) => path.endsWith(".js")).length;
  return { start, lazy, scripts, total: start.reduce((sum, { bytes }) => sum + bytes, 0) };
}

await command(import.meta.url, () => {
  const { start, lazy, scripts, total } = measure();
  const line = (count, text) => console.log(`${count.toLocaleString("en").padStart(9)}  ${text}`);
  const room = START_BUDGET.bytes - total;
  console.log("From page load to the first card (gzip bytes)");
  for (const { path, bytes } of start) line(bytes, path);
  line(total, `in all, of ${START_BUDGET.bytes.toLocaleString("en")} allowed`);
  line(Math.abs(room), room < 0 ? "too many" : "to spare");
  line(scripts, `scripts, of ${START_BUDGET.scripts} allowed`);
  console.log("On demand");
  for (const { path, bytes } of lazy) line(bytes, path);
});
