// npm run simulate -- --actions 100000 --seed 1
// Plays episodes with the seeds 1, 2, 3 and so on, odd ones on v13 and even ones on v14, unless --core says which.
// With --storm, most bursts have a failed write or a lost connection.
import { once } from "node:events";
import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { playEpisode } from "./episode.js";

const EPISODE = 5000;
/** Each reload keeps a window's worth of memory, and a storm has many. */
const STORMY_EPISODE = 1000;

/** Eight clients make a great deal of short-lived garbage. */
const resourceLimits = { maxYoungGenerationSizeMb: 192, maxOldGenerationSizeMb: 3000 };

/** Node never frees a window's modules, so each episode has a thread of its own. */
async function inWorker(options) {
  const worker = new Worker(new URL(import.meta.url), { workerData: options, resourceLimits });
  const [result] = await once(worker, "message");
  await worker.terminate();
  return result;
}

function readOptions() {
  const text = { type: "string" };
  const { values } = parseArgs({ options: { actions: text, seed: text, core: text, storm: { type: "boolean" } } });
  const { actions = EPISODE, seed = 1, core, storm = false } = values;
  if (![actions, seed].every((value) => /^\d+$/.test(value)) || ![undefined, "13", "14"].includes(core)) {
    throw new Error("--actions and --seed take whole numbers, and --core takes 13 or 14.");
  }
  return { actions: Number(actions), seed: Number(seed), core: Number(core), storm };
}

const add = (totals, more) =>
  Object.entries(more).forEach(([key, count]) => (totals[key] = (totals[key] ?? 0) + count));
const listed = (totals) =>
  Object.entries(totals)
    .sort(([, a], [, b]) => b - a)
    .map(([key, count]) => `${key} ${count}`)
    .join(", ") || "none";

async function main() {
  const options = readOptions();
  // Collecting in parallel costs more CPU in all.
  setFlagsFromString("--no-parallel-scavenge");
  const [counts, mishaps, stored] = [{}, {}, {}];
  const longest = options.storm ? STORMY_EPISODE : EPISODE;
  let [played, failures] = [0, 0];
  for (let { seed } = options; played < options.actions; seed++) {
    const core = options.core || 14 - (seed % 2);
    const result = await inWorker({
      core,
      seed,
      storm: options.storm,
      actions: Math.min(longest, options.actions - played),
    });
    played += result.actions;
    add(counts, result.counts);
    add(mishaps, result.mishaps);
    add(stored, result.stored);
    console.log(`Seed ${seed} on v${core}: ${result.actions} actions. ${result.failure ?? "Every invariant held."}`);
    if (result.failure) failures++;
  }
  const { user, system } = process.cpuUsage();
  console.log(`\nActions: ${listed(counts)}\nEntries: ${listed(stored)}\nMishaps: ${listed(mishaps)}`);
  console.log(
    `${played} actions, ${failures} failed episodes, ${((user + system) / 1000 / played).toFixed(1)} ms of CPU an action.`,
  );
  process.exitCode = failures ? 1 : 0;
}

if (isMainThread) await main();
else parentPort.postMessage(await playEpisode(workerData));
