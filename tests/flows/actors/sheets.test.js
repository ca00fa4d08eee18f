import { expect, test } from "vitest";
import { cardText, dialogFor, done, dramaOf, editing, itemOf, MARA, rowOf, sheetOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const TYPES = ["Trait", "Skill", "Feat", "Stuff", "Connection", "Goal"];

const skillsOn = ({ user }, sheet) => user.names(sheet).flatMap((name) => /^Name of (.*)/.exec(name)?.[1] ?? []);

onBothCores("sheets", (core) => {
  test("a new character opens ready to fill in, and can roll a moment later", async () => {
    const { gm } = await openParty(core, "gm");
    await gm.Actor.create({ type: "character", name: "Ada" });
    const sheet = await sheetOf(gm, "Ada");
    for (const type of TYPES) {
      await gm.user.type(sheet, `New ${type}`, ` My ${type} `);
      await gm.user.press("Enter");
      expect(itemOf(gm, `My ${type}`, "Ada").type).toBe(type.toLowerCase());
      expect(gm.user.find(sheet, `New ${type}`).value).toBe("");
    }
    await gm.user.fill(sheet, "Level of My Skill", 4);
    expect(gm.user.text(sheet)).toContain("has 0, its level calls for 2");
    await gm.user.fill(sheet, "Specialties of My Skill", "locks;  safes, ");
    expect(itemOf(gm, "My Skill", "Ada").system.specialties).toEqual(["locks", "safes"]);
    expect(gm.user.text(sheet)).not.toContain("its level calls for");
    await gm.user.click(sheet, "Done");
    await gm.user.click(sheet, "Roll My Skill", { shiftKey: true });
    expect(cardText(gm)).toContain("My Skill 6 dice");
  });

  test("every field of every item sheet survives a reload, level 0 included", async () => {
    const { gm } = await openParty(core, "gm");
    const { user } = gm;
    const extras = {
      trait: [() => {}, {}],
      goal: [() => {}, {}],
      connection: [() => {}, { level: 0 }],
      skill: [(sheet) => user.fill(sheet, "Specialties", "a, b"), { level: 0, specialties: ["a", "b"] }],
      feat: [
        (sheet) => user.check(sheet, "Involuntary").then(() => user.check(sheet, "Constant")),
        { level: 0, involuntary: true, constant: true },
      ],
      stuff: [
        (sheet) => user.choose(sheet, "Usual use", "alone").then(() => user.choose(sheet, "Damage Track", "cinematic")),
        { level: 0, mode: "alone", track: "cinematic" },
      ],
    };
    const notes = { description: "<p>Seen</p>", gmNotes: "<p>Unseen</p>" };
    for (const [type, [fillIn, system]] of Object.entries(extras)) {
      const sheet = await user.openSheet(await gm.Item.create({ type, name: "New" }));
      await user.fill(sheet, "Name", type);
      if ("level" in system) await user.fill(sheet, "Level", 0);
      for (const [field, html] of Object.entries(notes)) {
        await user.fill(sheet.querySelector(`prose-mirror[name="system.${field}"]`), undefined, html);
      }
      await fillIn(sheet);
    }
    await gm.reload();
    for (const [type, [, system]] of Object.entries(extras)) {
      expect(gm.game.items.getName(type).toObject().system).toMatchObject({ ...notes, ...system });
    }
  });

  test.each([MARA, "Dockside Thug", "The Vault Door"])("the fields of %s survive a reload", async (name) => {
    const { gm } = await openParty(core, "gm");
    const sheet = await editing(gm, name);
    await gm.user.choose(sheet, "Damage Track", "Cinematic");
    await gm.user.fill(sheet.querySelector('prose-mirror[name="system.description"]'), undefined, "<p>Tall</p>");
    await gm.user.fill(sheet, "Name", "Renamed");
    await gm.reload();
    expect(gm.actor("Renamed").system).toMatchObject({ track: "cinematic", description: "<p>Tall</p>" });
  });

  test.each(["", "-1", "1.5", "9999"])("a level of %j is turned back, with a reason", async (typed) => {
    const { table, player1 } = await openParty(core, "player1");
    const sheet = await editing(player1);
    await player1.user.fill(sheet, "Level of Knife", typed);
    expect([player1.user.find(sheet, "Level of Knife").value, table.stats.writes]).toEqual(["2", 0]);
    expect(player1.user.notices()).toEqual([expect.stringMatching(/^Level must be a whole number/)]);
  });

  test("items are sorted by dragging or by button, and dragged between sheets", async () => {
    const { gm } = await openParty(core, "gm");
    const sheet = await editing(gm);
    await gm.user.drag(rowOf(gm, sheet, "Streetwise"), rowOf(gm, sheet, "Burglary"));
    await gm.user.click(sheet, "Move Fast Talk up");
    expect(skillsOn(gm, sheet).slice(0, 5)).toEqual(["Streetwise", "Burglary", "Fast Talk", "Knife", "Appraisal"]);
    await gm.user.drag(rowOf(gm, sheet, "Knife"), await sheetOf(gm, "Dockside Thug"));
    expect([itemOf(gm, "Knife", "Dockside Thug").system.level, itemOf(gm, "Knife").system.level]).toEqual([2, 2]);
    await gm.user.drag(rowOf(gm, sheet, "Knife"), await sheetOf(gm, "The Vault Door"));
    expect(gm.actor("The Vault Door").items.size).toBe(0);
    expect(gm.user.notices().at(-1)).toContain("Knife has no place");
  });

  test("deleting asks first", async () => {
    const { player1 } = await openParty(core, "player1");
    const sheet = await editing(player1);
    for (const [answer, stays] of [
      ["No", true],
      ["Yes", false],
    ]) {
      await player1.user.click(sheet, "Delete Knife");
      await player1.user.click(player1.user.window("Delete item"), answer);
      expect([!!itemOf(player1, "Knife"), skillsOn(player1, sheet).includes("Knife")]).toEqual([stays, stays]);
    }
  });

  test("an item is posted to chat with its formatted description", async () => {
    const { player1, player2 } = await openParty(core, "player1", "player2");
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "More about Vanish in a Crowd");
    await player1.user.click(sheet, "Post to chat");
    expect(cardText(player2)).toMatch(/Feat Level 2 Vanish in a Crowd/);
    expect(player2.user.lastCard().querySelector("em").textContent).toBe("never there");
  });

  test("a specialty being typed survives the GM's award, edit and closing of the same sheet", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const [mine, theirs] = [await editing(player1), await editing(gm)];
    const field = await player1.user.type(mine, "Specialties of Knife", "throwing");
    await gm.user.click(theirs, "Award 1 Drama");
    await gm.user.fill(theirs, "Level of Knife", 3);
    expect([field.value, player1.document.activeElement === field, dramaOf(player1)]).toEqual(["throwing", true, 25]);
    await player1.user.click(mine, /^Close/);
    table.stats.reset();
    await gm.user.click(theirs, /^Close/);
    expect(table.stats.writes).toBe(0);
    expect(itemOf(gm, "Knife").system).toMatchObject({ level: 3, specialties: ["throwing"] });
  });

  test("a description still being typed is saved when its sheet closes", async () => {
    const { player1 } = await openParty(core, "player1");
    const sheet = await sheetOf(player1);
    await player1.user.type(sheet.querySelector('prose-mirror[name="system.description"]'), undefined, "<p>Half</p>");
    await player1.user.click(sheet, /^Close/);
    expect(player1.actor(MARA).system.description).toBe("<p>Half</p>");
  });

  test("an effect's bonus is rolled but never saved", async () => {
    const { gm } = await openParty(core, "gm");
    const change = core === 13 ? { mode: 2, value: "1" } : { type: "add", value: 1 };
    const changes = [{ key: "system.bonusDice", ...change }];
    const data = { name: "Blessed", ...(core === 13 ? { changes } : { system: { changes } }) };
    const [effect] = await gm.actor(MARA).createEmbeddedDocuments("ActiveEffect", [data]);
    expect(gm.user.text(await dialogFor(gm, "Roll Knife"))).toContain("5 dice");
    const sheet = await editing(gm);
    for (const concept of "abcde") await gm.user.fill(sheet, "Concept", concept);
    await done(gm, effect.delete());
    expect(gm.actor(MARA).system.bonusDice).toBe(0);
  });
});
