import { expect, test } from "vitest";
import { builtManifest, DIST, readJson, shippedFiles } from "../../tools/dist.js";
import { measure, START_BUDGET, staticImports } from "../../tools/size.js";

test("the page loads at most 3 scripts, which with the styles fit in 140 kB of gzip", () => {
  const { start, scripts, total } = measure();
  expect(start.map(({ path }) => path)).toEqual(expect.arrayContaining(["small-fortune.js", "small-fortune.css"]));
  expect(total).toBeLessThanOrEqual(START_BUDGET.bytes);
  expect(scripts).toBeLessThanOrEqual(START_BUDGET.scripts);
});

test("only importing, printing and the System check load on demand, so no other click waits for the network", () => {
  const sources = measure().lazy.flatMap(({ path }) => readJson(DIST, `${path}.map`).sources);
  expect(sources.filter((source) => !/\/(stat-blocks|system-check|papaparse)\//.test(source))).toEqual([]);
});

test("no chunk imports the entry, which would run the system a second time", () => {
  const imported = shippedFiles()
    .filter((path) => path.endsWith(".js"))
    .flatMap(staticImports);
  expect(imported.filter((path) => builtManifest().esmodules.includes(path))).toEqual([]);
});
