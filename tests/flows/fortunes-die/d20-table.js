import { onTestFinished } from "vitest";
import { openTable } from "../../stand-in/table.js";
import { seedD20 } from "../../preview/sample-d20.js";
import { seat } from "../party.js";

/** A table with the d20 samples. Player 1 owns Brann; the other players observe him. */
export async function openD20(core, ...names) {
  const table = await openTable({ core });
  onTestFinished(() => table.close());
  const seats = { table, gm: await seat(table, "gm") };
  await seedD20(seats.gm);
  for (const name of names) seats[name] = await seat(table, name);
  await table.settle();
  await seats.gm.game.messages.find(({ type }) => type === "welcome")?.delete();
  await table.settle();
  table.stats.reset();
  return seats;
}

export const brann = (client) => client.actor("Brann");
export const score = (client, ability) => brann(client).system.stats.scores[ability];
export const openBrann = (client) => client.user.openSheet(brann(client));
export const lastCard = ({ user }) => user.text(user.lastCard());

/** Calls the API for Brann, and waits until everyone has heard. */
export async function forBrann(client, action, ...args) {
  const [result] = await Promise.allSettled([client.game.fortune[action](brann(client), ...args), client.settle()]);
  await client.settle();
  if (result.status === "rejected") throw result.reason;
  return result.value;
}

export const d20 = (client, ...faces) => client.dice({ faces: 20 }, ...faces);

/** Places an actor on a new scene, once for each of these token overrides. */
export async function place({ table, gm }, actor, ...overrides) {
  const scene = await gm.Scene.create({ name: "Gate", active: true });
  const token = (await actor.getTokenDocument()).toObject();
  const placed = await scene.createEmbeddedDocuments(
    "Token",
    overrides.map((data) => ({ ...token, ...data })),
  );
  await table.settle();
  return placed;
}

/** Makes these tokens the client's targets. */
export function target(client, ...tokens) {
  client.game.user.targets.clear();
  for (const { uuid } of tokens) {
    const document = client.window.fromUuidSync(uuid);
    client.game.user.targets.add({ document, actor: document.actor });
  }
}

export async function clearChat({ table, gm }) {
  await gm.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id));
  await table.settle();
}

export async function openGMTable({ table, gm }) {
  const { element } = await gm.game.fortune.openTable();
  await table.settle();
  return element;
}
