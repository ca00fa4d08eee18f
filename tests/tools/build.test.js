import { expect, test } from "vitest";
import { builtManifest, DIST, readJson, shippedFiles } from "../../tools/dist.js";
import { shippedTemplates } from "./templates.js";
import { measure, START_BUDGET, staticImports } from "../../tools/size.js";

test("the page loads at most 3 scripts, which with the styles fit in 140 kB of gzip", () => {
  const { start, scripts, total } = measure();
  expect(start.map(({ path }) => path)).toEqual(expect.arrayContaining(["small-fortune.js", "small-fortune.css"]));
  expect(total).toBeLessThanOrEqual(START_BUDGET.bytes);
  expect(scripts).toBeLessThanOrEqual(START_BUDGET.scripts);
});

/** The rare windows with what only they use, and the upgrade of an older world. */
const RARE = [
  /\/(stat-blocks|papaparse|system-check|rehearsal|migrations)\//,
  /\/(campaign\/(actions|campaign-window|file|read-rules)|skins\/picker|suggestions\/source-picker)\.ts$/,
  /\/sessions\/(chronicle\/\w+|downtime|downtime-dialog|gm-tools|party-event|session-dialog|start-session)\.ts$/,
  /\/(migration|convert|convert-dialog|export-and-print|export-window|print)\.ts$/,
];

test("only rare things load on demand, so no click in play waits for the network", () => {
  const sources = measure().lazy.flatMap(({ path }) => readJson(DIST, `${path}.map`).sources);
  expect(sources.filter((source) => !RARE.some((pattern) => pattern.test(source)))).toEqual([]);
  expect(sources.filter((source) => /typed-items|rules\/entries/.test(source))).toEqual([]);
});

test("what loads on demand is four scripts, and only the System check's waits for another", () => {
  const { start, lazy } = measure();
  const nameOf = (path) => path.replace(/^chunks\/|-.{8}\.js$/g, "");
  const waitsFor = (path) => staticImports(path).filter((other) => !start.some((file) => file.path === other));
  expect(Object.fromEntries(lazy.map(({ path }) => [nameOf(path), waitsFor(path).map(nameOf)]))).toEqual({
    "gm-tools": [],
    migrations: [],
    "system-check": ["text-tools"],
    "text-tools": [],
  });
});

test("the entry names every script that loads at start, so that they come at once", () => {
  const [entry, ...others] = measure().start.flatMap(({ path }) => (path.endsWith(".js") ? path : []));
  expect(staticImports(entry).sort()).toEqual(others.sort());
});

test("each partial that a template uses is the name of exactly one file", () => {
  const { templates, partials } = shippedTemplates();
  const isAmbiguous = (name) => templates.filter((path) => path.endsWith(`/${name}.hbs`)).length !== 1;
  expect(partials.size).toBeGreaterThan(50);
  expect([...partials].filter(isAmbiguous)).toEqual([]);
});

test("no chunk imports the entry, which would run the system a second time", () => {
  const imported = shippedFiles()
    .filter((path) => path.endsWith(".js"))
    .flatMap(staticImports);
  expect(imported.filter((path) => builtManifest().esmodules.includes(path))).toEqual([]);
});
