// `--profile`: where a scenario's time goes, by layer and by function of the system.
import { Session } from "node:inspector/promises";
import { basename } from "node:path";

const LAYERS = {
  system: /\/dist\/chunks\//,
  "happy-dom": /happy-dom/,
  Handlebars: /handlebars/,
  "stand-in": /tests\//,
};

/** Milliseconds by layer, and by function of the system with all that it calls. */
function attribute({ nodes, samples, timeDeltas }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const parents = new Map(nodes.flatMap((node) => (node.children ?? []).map((id) => [id, node])));
  const [layers, functions] = [new Map(), new Map()];
  const add = (totals, key, index) => totals.set(key, (totals.get(key) ?? 0) + timeDeltas[index] / 1000);
  for (const [index, id] of samples.entries()) {
    const stack = [];
    for (let node = byId.get(id); node; node = parents.get(node.id)) stack.push(node.callFrame);
    // The profiler's own start and stop.
    if (!index || stack.some(({ url }) => url.includes("inspector"))) continue;
    const layerOf = ({ url }) => Object.keys(LAYERS).find((layer) => LAYERS[layer].test(url));
    add(layers, stack.map(layerOf).find(Boolean) ?? "other", index);
    const ours = stack.filter((frame) => layerOf(frame) === "system");
    const names = ours.map(({ url, functionName }) => `${basename(url).slice(0, -12)}:${functionName}`);
    for (const name of new Set(names)) add(functions, name, index);
  }
  return { layers, functions };
}

const top = (totals) =>
  [...totals]
    .sort(([, a], [, b]) => b - a)
    .slice(0, 8)
    .map(([name, ms]) => `${name} ${Math.round(ms)}`)
    .join(", ");

export async function profiled(run) {
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.start");
  const result = await run();
  const { layers, functions } = attribute((await session.post("Profiler.stop")).profile);
  session.disconnect();
  console.log(`    ${top(layers)}\n    ${top(functions)}`);
  return result;
}
