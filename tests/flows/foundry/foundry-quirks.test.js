// Ways in which real Foundry is less forgiving than one would guess. docs/dev/foundry-api.md gives the evidence.
import { expect, test } from "vitest";
import { downtime, openLife, roll, undoButton } from "../life.js";
import { onBothCores, openParty } from "../party.js";

async function openSheet({ table }, actor) {
  await actor.sheet.render({ force: true });
  await table.settle();
  return actor.sheet.element;
}

onBothCores("Foundry's quirks", (core) => {
  test("a new ledger entry is stored whole", async () => {
    const { table, gm } = await openParty(core, "gm");
    const mara = gm.actor("Mara Quill");
    const { id } = await gm.game.fortune.awardDrama(mara, 2);
    await table.settle();
    const { ledger } = table.save().actors.find(({ _id }) => _id === mara.id).system;
    expect(Object.entries(ledger).find(([key]) => key.startsWith(id))[1]).toMatchObject({
      drama: 2,
      development: 0,
      uses: [],
      wounds: [],
      advance: null,
    });
  });

  test("an entry that arrives in part still replays on every client", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const before = gm.actor("Mara Quill").system.drama.value;
    gm.window.Hooks.on("preUpdateActor", (_actor, { system }) => void (system.ledger.late = { seq: 99, drama: 1 }));
    await gm.actor("Mara Quill").update({ system: { ledger: {} } });
    await table.settle();
    expect(player1.actor("Mara Quill")._source.system.ledger.late).toEqual({ seq: 99, drama: 1 });
    expect(player1.actor("Mara Quill").system.drama.value).toBe(before + 1);
  });

  test("a card outlives the linking of the token that it is about", async () => {
    const { table, gm } = await openParty(core, "gm");
    const npc = gm.game.actors.find(({ type }) => type === "npc");
    const scene = await gm.window.Scene.create({ name: "Yard", tokens: [{ name: "Lookout", actorId: npc.id }] });
    const [token] = scene.tokens;
    const message = await gm.game.fortune.roll(token.actor, { dialog: false });
    await token.update({ actorLink: true });
    await table.settle();
    expect((await message.renderHTML()).querySelector(".sf-card").textContent).toContain(`${message.rolls[0].total}`);
    expect(gm.user.has(gm.user.card(message), /Undo|Improve/)).toBe(false);
  });

  test("an unlinked character buys a level and takes it back, and its base actor keeps its own", async () => {
    const { table, gm } = await openLife(core);
    const base = gm.actor("Mara Quill");
    const tokens = [{ name: "Double", actorId: base.id, actorLink: false }];
    const [{ actor }] = (await gm.window.Scene.create({ name: "Yard", tokens })).tokens;
    await roll(gm, { skill: "Appraisal" }, 4, 3, 3);
    await downtime(gm);
    const levels = () => [actor, base].map(({ items }) => items.getName("Appraisal").system.level);
    const sheet = await gm.user.openSheet(actor);
    await gm.user.click(sheet, "Development");
    table.stats.reset();
    await gm.user.type(sheet, "New specialty for Appraisal", "Gems");
    await gm.user.click(sheet, "Buy level 2 of Appraisal");
    expect(levels()).toEqual([2, 1]);
    await gm.user.click(await undoButton(gm, sheet, "Appraisal 2"));
    expect(levels()).toEqual([1, 1]);
    const writes = table.stats.log.map(({ type }) => type).filter((type) => type !== "ChatMessage");
    expect(writes).toEqual(["Actor", "Item", "Actor", "Item"]);
  });

  test("a bar's value is set by an update in any of the forms that Foundry takes", async () => {
    const mara = (await openParty(core, "gm")).gm.actor("Mara Quill");
    const updates = [
      { "system.drama.value": 1 },
      { system: { drama: { value: 2 } } },
      { system: { "drama.value": 3 } },
      { "system.drama": { value: 4 } },
    ];
    for (const [index, update] of updates.entries()) {
      expect(await mara.update(update)).toBe(mara);
      expect(mara.system.drama.value).toBe(index + 1);
    }
  });

  test("a Skill's level is found under its name however Foundry looks for it", async () => {
    const { skills } = (await openParty(core, "gm")).gm.actor("Mara Quill").system;
    expect(["Knife" in skills, Object.hasOwn(skills, "Knife"), skills.Knife]).toEqual([true, true, 2]);
    expect(["Fencing" in skills, Object.hasOwn(skills, "Fencing")]).toEqual([false, false]);
  });

  test("Tab on a card's button does not reach Foundry's keys, which would hold the focus there", async () => {
    const { table, gm } = await openParty(core, "gm");
    await gm.game.fortune.roll(gm.actor("Mara Quill"), { dialog: false });
    await table.settle();
    const heard = [];
    gm.window.document.addEventListener("keydown", ({ key }) => heard.push(key));
    const button = gm.user.lastCard().querySelector("button[data-action]");
    for (const key of ["Tab", "t"])
      button.dispatchEvent(new gm.window.KeyboardEvent("keydown", { key, bubbles: true }));
    expect(heard).toEqual(["t"]);
  });

  test("a player who may not browse files is told why the picture cannot be changed", async () => {
    const party = await openParty(core, "gm", "player1");
    for (const { user, actor } of [party.gm, party.player1])
      await user.click(await openSheet(party, actor("Mara Quill")), "Change the picture");
    expect(party.gm.user.windows()).toContain("Image Browser");
    expect(party.player1.ui.notifications.log.at(-1).message).toMatch(/may not use Foundry's file browser/);
  });

  test("submitting a sheet's form does not save its items' fields into the actor", async () => {
    const party = await openParty(core, "gm");
    const mara = party.gm.actor("Mara Quill");
    mara.sheet.editMode = true;
    (await openSheet(party, mara)).dispatchEvent(new party.gm.window.Event("submit", { cancelable: true }));
    await party.table.settle();
    expect(mara.name).toBe("Mara Quill");
    expect(party.table.stats.writes).toBe(0);
  });

  test("preformatted text reaches the editor without added spaces", async () => {
    const party = await openParty(core, "gm");
    const mara = party.gm.actor("Mara Quill");
    const description = '<pre>north\n  "east" &amp; west\nsouth</pre>';
    await mara.update({ system: { description } });
    const editor = (await openSheet(party, mara)).querySelector('prose-mirror[name="system.description"]');
    expect(editor.value).toBe(description);
    expect(editor.querySelector("pre").textContent).toBe('north\n  "east" & west\nsouth');
  });
});
