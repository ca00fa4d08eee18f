// Short moves that the tests of everyday play share.
export const MARA = "Mara Quill";
export const SHIFT = { shiftKey: true };

export const sheetOf = (client, name = MARA) => client.user.openSheet(client.actor(name));
export const itemOf = (client, item, name = MARA) => client.actor(name).items.getName(item);
export const dramaOf = (client, name = MARA) => client.actor(name).system.drama.value;
export const woundsOf = (client, name = MARA) => Array.from(client.actor(name).system.wounds, ({ level }) => level);
export const lastMessage = (client) => client.game.messages.contents.at(-1);
export const cardText = (client, message = lastMessage(client)) => client.user.text(client.user.card(message));
export const press = (client, message, name, init) => client.user.click(client.user.card(message), name, init);
export const offers = (client, message, name) => client.user.has(client.user.card(message), name);

/** An item's row on a sheet. */
export const rowOf = (client, sheet, item, name = MARA) =>
  sheet.querySelector(`[data-item-id="${itemOf(client, item, name).id}"]`);

/** The free uses that an item's row shows. */
export function usesShown(client, sheet, item, name = MARA) {
  const label = rowOf(client, sheet, item, name).querySelector('[aria-label^="Uses left"]').getAttribute("aria-label");
  return Number(/\d+/.exec(label)[0]);
}

/** Waits for a call, and then until everyone has heard of it. */
export async function done(client, call) {
  const result = await call;
  await client.settle();
  return result;
}

/** Rolls through the API with no dialog, on these faces: the Fortune Die, the other dice, then any rerolls. */
export function rollFor(client, options = {}, faces = [], name = MARA) {
  client.dice(...faces);
  return done(client, client.game.fortune.roll(client.actor(name), { dialog: false, ...options }));
}

export const hit = (gm, level, options, name = MARA) =>
  done(gm, gm.game.fortune.applyDamage(gm.actor(name), level, options));

export async function setDrama(client, value, name = MARA) {
  await client.user.fill(await sheetOf(client, name), "Drama", value);
}

/** Clicks a control of the sheet that opens the roll dialog, and gives the dialog. */
export async function dialogFor(client, control, name = MARA) {
  await client.user.click(await sheetOf(client, name), control);
  return [...client.document.querySelectorAll(".application")].at(-1);
}

/** Counts the messages posted from now on. */
export function countMessages(client) {
  const before = client.game.messages.size;
  return () => client.game.messages.size - before;
}

/** Records the calls of a system hook on these clients. */
export function listen(hook, ...clients) {
  const calls = [];
  for (const client of clients) client.Hooks.on(`smallFortune.${hook}`, (...args) => void calls.push(args));
  return calls;
}

/** Opens a sheet in edit mode. The rich text editors further down have Edit buttons of their own. */
export async function editing(client, name) {
  const sheet = await sheetOf(client, name);
  await client.user.click(sheet.querySelector(".window-content header"), "Edit");
  return sheet;
}
