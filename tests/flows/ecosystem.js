// What the tests of the hotbar, links and effects share.

/** Puts a token of this actor on the world's scene, as dragging it there does. */
export async function placeToken(gm, name) {
  const scene = gm.game.scenes.contents[0] ?? (await gm.window.Scene.create({ name: "Docks", active: true }));
  const prototype = await gm.actor(name).getTokenDocument();
  const [token] = await scene.createEmbeddedDocuments("Token", [prototype.toObject()]);
  await gm.settle();
  return token;
}

/** A journal of one page that everyone may read. */
export const writeJournal = (gm, content) =>
  gm.window.JournalEntry.create({
    name: "Notes",
    ownership: { default: 2 },
    pages: [{ name: "Page", type: "text", text: { content } }],
  });
