import { expect, test } from "vitest";
import { builtManifest, DIST, readJson, shippedFiles } from "../../tools/dist.js";
import { measure, START_BUDGET, staticImports } from "../../tools/size.js";

test("the page loads at most 3 scripts, which with the styles fit in 140 kB of gzip", () => {
  const { start, scripts, total } = measure();
  expect(start.map(({ path }) => path)).toEqual(expect.arrayContaining(["small-fortune.js", "small-fortune.css"]));
  expect(total).toBeLessThanOrEqual(START_BUDGET.bytes);
  expect(scripts).toBeLessThanOrEqual(START_BUDGET.scripts);
});

/** Each is a large window or job that most evenings never need. */
const RARE = [
  /\/(stat-blocks|papaparse|system-check|rehearsal|migrations)\//,
  /\/(campaign\/(campaign-window|file)|skins\/picker|suggestions\/source-picker)\.ts$/,
  /\/(migration|sides|downtime-dialog|convert|convert-dialog|take-away|export-window|print)\.ts$/,
];

test("only rare things load on demand, so no click in play waits for the network", () => {
  const sources = measure().lazy.flatMap(({ path }) => readJson(DIST, `${path}.map`).sources);
  expect(sources.filter((source) => !RARE.some((pattern) => pattern.test(source)))).toEqual([]);
});

test("no chunk imports the entry, which would run the system a second time", () => {
  const imported = shippedFiles()
    .filter((path) => path.endsWith(".js"))
    .flatMap(staticImports);
  expect(imported.filter((path) => builtManifest().esmodules.includes(path))).toEqual([]);
});
