// `npm run bench -- [filter] [--size usual|large] [--profile] [--write]`. See docs/dev/performance.md.
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { command } from "../command.js";
import { measure } from "./measure.js";
import { profiled } from "./profile.js";
import { cells, report, writePage } from "./report.js";
import { GROUPS } from "./scenarios/index.js";
import { sitDown } from "./seats.js";
import { buildWorld, LARGE, USUAL } from "./world.js";

const SIZES = { usual: USUAL, large: LARGE };
const RUNS = 3;
const OPTIONS = { size: { type: "string" }, profile: { type: "boolean" }, write: { type: "boolean" } };

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** Runs the scenarios in turn at one table. */
async function runAll(world, rows, profile) {
  const seats = await sitDown(world);
  for (const row of rows) {
    const runs = [];
    // With one run there is no median to drop a collection of what earlier rows left behind.
    if (row.once) collectGarbage();
    for (let left = row.once ? 1 : RUNS; left; left--) {
      runs.push(await measure(seats, row, profile && left === 1 ? profiled : undefined));
    }
    const median = runs.sort((a, b) => a.ms - b.ms)[runs.length >> 1];
    row.results.push(median);
    console.error(`${row.name} (${row.via}): ${cells([median]).join(" ")}`);
  }
  await seats.table.close();
}

await command(import.meta.url, async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.write && (positionals.length || values.size || values.profile))
    throw new Error("--write takes a whole, plain run.");
  if (values.size && !SIZES[values.size]) throw new Error('--size is "usual" or "large".');
  const filter = new RegExp(positionals.join(" "), "i");
  const matching = (rows) =>
    rows.filter(({ name, via }) => filter.test(`${name} ${via}`)).map((row) => ({ ...row, results: [] }));
  const groups = Object.entries(GROUPS)
    .map(([title, rows]) => ({ title, rows: matching(rows) }))
    .filter(({ rows }) => rows.length);
  if (!groups.length) throw new Error(`No scenario matches ${filter}.`);

  const rollBytes = [];
  for (const size of values.size ? [values.size] : Object.keys(SIZES)) {
    const world = await buildWorld(SIZES[size]);
    const rolls = world.messages.filter(({ type }) => type === "roll");
    rollBytes.push(Math.max(...rolls.map((message) => Buffer.byteLength(JSON.stringify(message)))));
    for (const { rows } of groups) await runAll(world, rows, values.profile);
  }
  const figures = report(groups, rollBytes);
  console.log(figures);
  if (values.write) writePage(figures);
});
