// What the tests of a character's life share.
import { onTestFinished, vi } from "vitest";
import { openParty } from "./party.js";

/** The sample party with Mara's creation finished and no points left over from it. */
export function openLife(core, ...seats) {
  return openParty(core, "gm", ...seats);
}

export const mara = (client) => client.actor("Mara Quill");
export const item = (client, name) => mara(client).items.getName(name);
export const tallyOf = (client) => structuredClone(mara(client).system.tally);
export const levelOf = (client, name) => item(client, name)._source.system.level;
export const cardsOf = (client, type) => client.game.messages.filter((message) => message.type === type);

/** Mara rolls these faces, the Fortune Die's first. */
export async function roll(client, options, ...faces) {
  client.dice(...faces);
  const message = await client.game.fortune.roll(mara(client), { dialog: false, ...options });
  await client.settle();
  return message;
}

export async function downtime(gm, developmentPoints = 1) {
  const message = await gm.game.fortune.downtime({ developmentPoints });
  await gm.settle();
  return message;
}

export const clearChat = (gm) =>
  gm.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id)).then(() => gm.settle());

/** Sets a client's clock back by a day, until the test ends. */
export function slowClock({ window }) {
  const now = window.Date.now.bind(window.Date);
  const spy = vi.spyOn(window.Date, "now").mockImplementation(() => now() - 86_400_000);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Opens one of the tools of the GM's table, and gives its window. */
export async function openTool(gm, tool, title) {
  const table = await gm.game.fortune.openTable();
  await gm.settle();
  await gm.user.click(table?.element ?? gm.user.window(/table/i), tool);
  return title && gm.user.window(title);
}

/** Mara's sheet, showing development. */
export async function openDevelopment(client) {
  const sheet = await client.user.openSheet(mara(client));
  if (!client.user.has(sheet, "Back to the sheet")) await client.user.click(sheet, "Development");
  return sheet;
}

export const rowOf = (sheet, name) =>
  [...sheet.querySelectorAll(".sf-advance")].find((row) => row.querySelector("b").textContent === name);

/** Unfolds an item's other choices, and gives its row. */
export async function unfold(client, sheet, name) {
  if (!rowOf(sheet, name).querySelector(".sf-item-more")) await client.user.click(sheet, `Other choices for ${name}`);
  return rowOf(sheet, name);
}

/** The undo button of the newest history line that mentions this text. */
export async function undoButton(client, sheet, text) {
  if (!sheet.querySelector(".sf-history ol")) await client.user.click(sheet, "History");
  const lines = [...sheet.querySelectorAll(".sf-history li")];
  return lines.find((line) => client.user.text(line).includes(text)).querySelector("button");
}
