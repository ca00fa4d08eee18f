import { expect, test } from "vitest";
import { seedD20 } from "../../preview/sample-d20.js";
import { placeToken } from "../ecosystem.js";
import { onBothCores, openParty, seat } from "../party.js";

const slot = (number) => `#hotbar [data-slot="${number}"]`;
const lastCard = ({ game }) => game.messages.contents.at(-1).system;
const shift = ({ window }, type) =>
  window.document.body.dispatchEvent(new window.KeyboardEvent(type, { key: "Shift", shiftKey: true, bubbles: true }));

async function shiftClick(client, number) {
  client.window.document.activeElement?.blur();
  shift(client, "keydown");
  await client.user.click(slot(number), undefined, { shiftKey: true });
  shift(client, "keyup");
}

onBothCores("the hotbar", (core) => {
  test("a Skill stays the same Skill when renamed or given a namesake, and says so once deleted", async () => {
    const { table, player1 } = await openParty(core, "player1");
    const { user } = player1;
    const mara = player1.actor("Mara Quill");
    const skill = mara.items.getName("Burglary");
    const sheet = await user.openSheet(mara);
    await user.drag(sheet.querySelector(`[data-item-id="${skill.id}"]`), slot(1));
    expect(player1.game.macros.contents).toMatchObject([{ name: "Burglary", command: `/fortune ${skill.uuid}` }]);

    await user.click(slot(1));
    await user.click(user.window("Roll for Mara Quill"), "Roll");
    expect(lastCard(player1).thrown).toMatchObject({ title: "Burglary", pool: 6 });

    await skill.update({ name: "Locks" });
    await mara.createEmbeddedDocuments("Item", [{ type: "skill", name: "Burglary", system: { level: 1 } }]);
    await table.settle();
    await shiftClick(player1, 1);
    expect(lastCard(player1).thrown).toMatchObject({ title: "Locks", pool: 6 });

    await skill.delete();
    await user.click(slot(1));
    expect(user.notices()).toEqual([expect.stringContaining("item has been deleted")]);
    expect(player1.game.messages.size).toBe(2);
  });

  test("a second drag reuses the macro, which is no script and holds nothing of an odd name", async () => {
    const { table, player1 } = await openParty(core, "player1");
    const name = `Smith & "Son's" <b>v1.5</b> [[1d6]]`;
    const feat = await player1.actor("Mara Quill").items.getName("Read the Room").update({ name });
    await player1.user.drag(feat, slot(1));
    table.stats.reset();
    await player1.user.drag(feat, slot(2));
    expect(table.stats.writes).toBe(1);
    expect(player1.game.macros.contents).toMatchObject([{ name, type: "chat", command: `/fortune ${feat.uuid}` }]);
    await shiftClick(player1, 2);
    expect(player1.user.text(player1.user.lastCard())).toContain(name);
  });

  test("Stuff rolls and a Connection is invoked, each with one Shift-click", async () => {
    const { player1 } = await openParty(core, "player1");
    const { items } = player1.actor("Mara Quill");
    await player1.user.drag(items.getName("Father's Picks"), slot(1));
    await player1.user.drag(items.getName("The Lamplighters"), slot(2));
    await shiftClick(player1, 1);
    expect(lastCard(player1).thrown.payments).toMatchObject([{ name: "Father's Picks", uses: 1 }]);
    await shiftClick(player1, 2);
    expect(lastCard(player1)).toMatchObject({ reason: "invoked", label: "The Lamplighters" });
  });

  test("a double click pays for a Connection once, and a later click pays again", async () => {
    const { table, player1 } = await openParty(core, "player1");
    await player1.user.drag(player1.actor("Mara Quill").items.getName("The Lamplighters"), slot(1));
    table.delay = 20;
    player1.window.setTimeout(() => player1.user.click(slot(1), undefined, { detail: 2, shiftKey: true }), 250);
    await shiftClick(player1, 1);
    expect(player1.game.messages.size).toBe(1);
    await Promise.all([1, 2].map((detail) => player1.user.click(slot(1), undefined, { detail })));
    await player1.user.press("Enter");
    expect(player1.user.windows()).toEqual([]);
    expect(player1.game.messages.size).toBe(2);
  });

  test("slots show their names and follow a rename, even one made in the user's absence, unless the user chose a name", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const labels = ({ user }) => [1, 2].map((number) => user.text(slot(number)));
    const rename = (from, name) => gm.actor("Mara Quill").items.getName(from).update({ name, img: "icons/new.svg" });
    const { items } = player1.actor("Mara Quill");
    await player1.user.drag(items.getName("Burglary"), slot(1));
    await player1.user.drag(items.getName("Knife"), slot(2));
    expect(labels(player1)).toEqual(["Burglary", "Knife"]);

    await player1.game.macros.getName("Knife").update({ name: "Stab!" });
    await Promise.all([rename("Burglary", "<b>Locks</b>"), rename("Knife", "Dagger")]);
    await table.settle();
    expect(labels(player1)).toEqual(["<b>Locks</b>", "Stab!"]);
    expect(player1.game.macros.map(({ img }) => img)).toEqual(["icons/new.svg", "icons/new.svg"]);

    await player1.leave();
    await rename("<b>Locks</b>", "Safes");
    const back = await seat(table, "player1");
    await table.settle();
    expect(labels(back)).toEqual(["Safes", "Stab!"]);
  });

  test("a d20 attack rolls to hit", async () => {
    const { gm } = await openParty(core, "gm");
    await seedD20(gm);
    await gm.user.drag(gm.actor("Brann").items.getName("Longsword"), slot(1));
    gm.dice({ faces: 20 }, 11);
    await shiftClick(gm, 1);
    expect(gm.game.messages.contents).toMatchObject([{ type: "d20Roll", rolls: [{ total: 11 + 4 + 3 }] }]);
  });

  test("an unlinked token's item acts for that token", async () => {
    const { gm } = await openParty(core, "gm");
    const [, second] = [await placeToken(gm, "Captain Harrow"), await placeToken(gm, "Captain Harrow")];
    await gm.user.drag(second.actor.items.getName("Sabre"), slot(1));
    await shiftClick(gm, 1);
    expect(lastCard(gm).actor.uuid).toBe(second.actor.uuid);
  });

  test("another player's item is refused, and an item on no actor is left to Foundry", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await player1.user.drag(player1.actor("Big Jory").items.getName("Brawling"), slot(1));
    await player1.user.click(slot(1));
    expect(player1.user.notices()).toEqual(["You do not own Big Jory."]);
    await gm.user.drag(await gm.Item.create({ type: "skill", name: "Loose" }), slot(1));
    expect(gm.game.macros.get(gm.game.user.hotbar[1]).name).toBe("Display Loose");
  });

  test("a locked bar keeps what it has", async () => {
    const { player1 } = await openParty(core, "player1");
    const { items } = player1.actor("Mara Quill");
    await player1.user.drag(items.getName("Knife"), slot(1));
    player1.ui.hotbar.locked = true;
    await player1.user.drag(items.getName("Burglary"), slot(1));
    await player1.user.drag(items.getName("Burglary"), slot(2));
    expect(player1.game.macros.get(player1.game.user.hotbar[1]).name).toBe("Knife");
    expect(player1.game.user.hotbar[2]).toBeUndefined();
  });
});
