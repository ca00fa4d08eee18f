// `npm run bench -- [filter] [--size usual|large] [--profile]`. See docs/dev/performance.md.
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { command } from "../command.js";
import { inChromium } from "./chromium.js";
import { longPlay } from "./long-play.js";
import { measure, median } from "./measure.js";
import { profiled } from "./profile.js";
import { groupSection, heading } from "./report.js";
import { GROUPS } from "./scenarios/index.js";
import { sitDown } from "./seats.js";
import { buildWorld, LARGE, USUAL } from "./world.js";

const SIZES = { usual: USUAL, large: LARGE };
const RUNS = 3;
const OPTIONS = { size: { type: "string" }, profile: { type: "boolean" } };

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

async function measureRow(seats, row, profile) {
  const runs = [];
  // With one run there is no median to drop a collection of what earlier rows left behind.
  if (row.once) collectGarbage();
  if (profile) console.log(`${row.name} (${row.via})`);
  const most = row.once || profile ? 1 : RUNS;
  while (runs.length < most) runs.push(await measure(seats, row, profile ? profiled : undefined));
  const ms = median(runs.map((run) => run.ms));
  return runs.find((run) => run.ms === ms);
}

/** Plays the rows in order, at one table in each world. A row that fails is reported and left out. */
async function measureGroup(worlds, rows, profile) {
  const measured = rows.map((row) => ({ ...row, results: [] }));
  for (const world of worlds) {
    const seats = await sitDown(world);
    for (const row of measured.filter(({ usualOnly }) => !usualOnly || world.size.scale === 1)) {
      try {
        row.results.push(await measureRow(seats, row, profile));
      } catch (error) {
        console.error(`FAILED: ${row.name} (${row.via}): ${error.message}`);
        row.failed = true;
        process.exitCode = 1;
      }
    }
    await seats.table.close();
  }
  return measured.filter(({ failed, results }) => !failed && results.length);
}

await command(import.meta.url, async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.size && !SIZES[values.size]) throw new Error('--size is "usual" or "large".');
  const filter = new RegExp(positionals.join(" "), "i");
  const groups = Object.entries(GROUPS)
    .map(([title, rows]) => [title, rows.filter(({ name, via }) => filter.test(`${title}: ${name} ${via}`))])
    .filter(([, rows]) => rows.length);
  if (!groups.length && !filter.test("sessions") && !filter.test("Chromium"))
    throw new Error(`Nothing matches ${filter}.`);

  console.log(heading());
  const worlds = [];
  for (const size of values.size ? [values.size] : Object.keys(SIZES)) worlds.push(await buildWorld(SIZES[size]));
  for (const [title, rows] of groups)
    console.log(groupSection(title, await measureGroup(worlds, rows, values.profile)));
  if (filter.test("sessions")) console.log(await longPlay());
  if (filter.test("Chromium")) console.log(await inChromium(worlds));
});
