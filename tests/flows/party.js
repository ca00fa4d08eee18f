import { describe, onTestFinished } from "vitest";
import { CORES, openTable } from "../stand-in/table.js";
import { person } from "../stand-in/ui/person.js";
import { seed } from "../preview/sample.js";

/** Runs a group of tests once for each Foundry version: `onBothCores("rolling", (core) => { test(...) })`. */
export const onBothCores = (name, tests) =>
  describe.each(CORES)(`${name} on v%i`, (core) => {
    tests(core);
  });

let sampleWorld;

async function makeSampleWorld() {
  const table = await openTable({ core: 13 });
  const gm = await table.join("gm");
  await seed(gm);
  await table.settle();
  await gm.game.messages.find(({ type }) => type === "welcome")?.delete();
  const world = table.save();
  await table.close();
  return world;
}

/** Seats someone: a client, with `user` to click for them and `actor(name)` for their copy of an actor. */
export async function seat(table, name, options) {
  const client = await table.join(name, options);
  return Object.assign(client, { user: person(client), actor: (actorName) => client.game.actors.getName(actorName) });
}

/**
 * The preview's sample party, with these seats taken; the table closes, and reports its faults, when the test ends.
 * `const { table, gm, player1 } = await openParty(core, "gm", "player1")`. Player 1 has Mara Quill.
 */
export async function openParty(core, ...names) {
  const table = await openTable({ core, world: structuredClone(await (sampleWorld ??= makeSampleWorld())) });
  onTestFinished(() => table.close());
  const party = { table };
  for (const name of names) party[name] = await seat(table, name);
  await table.settle();
  table.stats.reset();
  return party;
}
