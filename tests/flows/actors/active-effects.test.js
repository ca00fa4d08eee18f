import { expect, test } from "vitest";
import { seedD20 } from "../../preview/sample-d20.js";
import { placeToken } from "../ecosystem.js";
import { onBothCores, openParty } from "../party.js";

const MODES = { multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 };

onBothCores("Active Effects", (core) => {
  async function affect(parent, key, value, type = "add") {
    const shape =
      core >= 14
        ? { system: { changes: [{ key, value, type, phase: "initial" }] } }
        : { changes: [{ key, value: String(value), mode: MODES[type] }] };
    return (await parent.createEmbeddedDocuments("ActiveEffect", [{ name: "Charm", ...shape }]))[0];
  }

  async function pool({ game }, actor, skill) {
    return (await game.fortune.roll(actor, { skill, dialog: false })).system.thrown.pool;
  }

  test("one made on the sheet raises a Skill, is never saved into it, and can be switched off and deleted", async () => {
    const { player1 } = await openParty(core, "player1");
    const { user } = player1;
    const mara = player1.actor("Mara Quill");
    const sheet = await user.openSheet(mara);
    expect(user.text(sheet)).not.toContain("Active Effects");
    await user.click(sheet.querySelector("[data-action=switchMode]"));
    await user.click(sheet, "Add effect");
    const config = user.window(/New effect/);
    await user.fill(config, "Attribute Key", "system.skills.Fast Talk");
    await user.fill(config, "Effect Value", "+1");
    await user.click(config, "Submit Changes");
    expect(await pool(player1, mara, "Fast Talk")).toBe(5);

    const skill = mara.items.getName("Fast Talk");
    const row = () => sheet.querySelector(`[data-item-id="${skill.id}"]`);
    for (const text of ["a", "b", "c", "d", "e"]) await user.fill(row(), /Specialties/i, text);
    expect(user.find(row(), /^Level/).value).toBe("2");
    expect(skill.toObject().system).toMatchObject({ level: 2, specialties: ["e"] });
    expect(mara.toObject().system).not.toHaveProperty("skills");

    await user.check(sheet, "New effect", false);
    expect(await pool(player1, mara, "Fast Talk")).toBe(4);
    await user.check(sheet, "New effect");
    await user.click(sheet, "Delete New effect");
    await user.click(user.window("Delete effect"), "Yes");
    expect(mara.effects.size).toBe(0);
    expect(await pool(player1, mara, "Fast Talk")).toBe(4);
  });

  test("a Skill's key is forgiving, every mode works, and levels stay whole and in range", async () => {
    const { gm } = await openParty(core, "gm");
    const mara = gm.actor("Mara Quill");
    await mara.items.getName("Knife").update({ name: "Dr. No’s Knife" });
    const cases = [
      ["system.skills.fast-talk", 2, "add", "Fast Talk", 6],
      ["system.skills.fastTalk", 5, "override", "Fast Talk", 7],
      ["system.skills.FAST  TALK ", 3, "upgrade", "Fast Talk", 5],
      ["system.skills.Burglary", 1, "downgrade", "Burglary", 3],
      ["system.skills.Appraisal", 1.5, "multiply", "Appraisal", 3],
      ["system.skills.Appraisal", -9, "add", "Appraisal", 2],
      ["system.skills.Appraisal", "lots", "add", "Appraisal", 3],
      ["system.skills.Dr No's Knife", 1, "add", "Dr. No’s Knife", 5],
      ["system.skills.Flying", 1, "add", "Burglary", 6],
      ["system.bonusDice", -2, "add", "Burglary", 4],
    ];
    for (const [key, value, type, skill, expected] of cases) {
      const effect = await affect(mara, key, value, type);
      expect(await pool(gm, mara, skill), `${key} ${type} ${value}`).toBe(expected);
      await effect.delete();
    }
  });

  test("an item passes its effects on until it is lost, and takes a dropped one", async () => {
    const { table, gm } = await openParty(core, "gm");
    const mara = gm.actor("Mara Quill");
    const picks = mara.items.getName("Father's Picks");
    const charm = await affect(gm.actor("Big Jory"), "system.skills.Burglary", 1);
    await gm.user.drag(charm, await gm.user.openSheet(picks));
    expect(picks.effects.size).toBe(1);
    const sheet = await gm.user.openSheet(mara);
    expect(gm.user.text(sheet.querySelector(".sf-active-effects li"))).toBe("Charm Father's Picks");
    await gm.user.drag(charm, sheet);
    expect(await pool(gm, mara, "Burglary")).toBe(8);

    await table.settle();
    const row = () => sheet.querySelector(`[data-item-id="${picks.id}"]`);
    await gm.user.click(row().querySelector("[data-action=toggle]"));
    await gm.user.click(row().querySelector("[data-action=loseStuff]"));
    expect(await pool(gm, mara, "Burglary")).toBe(7);
  });

  test("one on a d20 ability counts in rolls and is never saved into it", async () => {
    const { gm } = await openParty(core, "gm");
    await seedD20(gm);
    const brann = gm.actor("Brann");
    async function toHit() {
      gm.dice({ faces: 20 }, 10);
      await gm.user.say(`/fortune ${brann.items.getName("Longsword").uuid}`);
      await gm.user.click(gm.user.window(/Longsword|Roll/), "Roll");
      return gm.game.messages.contents.at(-1).rolls[0].total;
    }
    await affect(brann, "system.abilities.str.bonus", -2);
    const sheet = await gm.user.openSheet(brann);
    await gm.user.click(sheet.querySelector("[data-action=switchMode]"));
    for (const text of ["a", "b", "c", "d", "e"]) await gm.user.fill(sheet, "Concept", text);
    expect(await toHit()).toBe(15);
    expect(brann.toObject().system.abilities.str).toMatchObject({ base: 3, bonus: 0 });
    await gm.user.check(sheet, "Charm", false);
    expect(await toHit()).toBe(17);
  });

  test("an observer sees the list and cannot change it; a limited viewer sees none", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    for (const name of ["Big Jory", "Captain Harrow"]) await affect(gm.actor(name), "system.bonusDice", 1);
    await table.settle();
    const list = (await player1.user.openSheet(gm.actor("Big Jory"))).querySelector(".sf-active-effects");
    expect(player1.user.names(list)).toEqual(["Charm", "Open Charm"]);
    expect(list.querySelector("input").disabled).toBe(true);
    expect((await player1.user.openSheet(gm.actor("Captain Harrow"))).innerHTML).not.toContain("Charm");
  });

  test("one on an unlinked token changes that token alone", async () => {
    const { gm } = await openParty(core, "gm");
    const tokens = [await placeToken(gm, "Captain Harrow"), await placeToken(gm, "Captain Harrow")];
    await affect(tokens[1].actor, "system.skills.Sabre", 2);
    expect([await pool(gm, tokens[0].actor, "Sabre"), await pool(gm, tokens[1].actor, "Sabre")]).toEqual([5, 7]);
  });
});

onBothCores("new actors", (core) => {
  test("get tokens that show their bars, unless their maker says otherwise", async () => {
    const { gm } = await openParty(core, "gm");
    const bars = { displayBars: 20, bar1: { attribute: "drama" }, bar2: { attribute: "damage" } };
    expect(gm.actor("Mara Quill").prototypeToken).toMatchObject({ ...bars, actorLink: true, sight: { enabled: true } });
    expect(gm.actor("Dockside Thug").prototypeToken).toMatchObject({ ...bars, actorLink: false, disposition: -1 });
    const own = await gm.Actor.create({ type: "character", name: "Twin", prototypeToken: { actorLink: false } });
    expect(own.prototypeToken).toMatchObject({ ...bars, actorLink: false });
  });

  test("a copy keeps its token, Drama and wounds, and goes its own way", async () => {
    const { table, gm } = await openParty(core, "gm");
    const mara = gm.actor("Mara Quill");
    await mara.update({ prototypeToken: { displayBars: 0 } });
    const award = await gm.game.fortune.awardDrama(mara, 3);
    await gm.game.fortune.answerHit(await gm.game.fortune.applyDamage(mara, "minor"));
    const row = (await gm.user.tab("Actors")).querySelector(`[data-entry-id="${mara.id}"]`);
    await gm.user.menu(row, "Duplicate");
    const copy = gm.actor("Mara Quill (Copy)");
    await gm.game.fortune.undo(award);
    await table.settle();
    expect([mara, copy].map(({ system }) => system.drama.value)).toEqual([24, 27]);
    expect(copy.prototypeToken.displayBars).toBe(0);
    const drawn = core >= 14 ? copy.appliedEffects : copy.temporaryEffects;
    expect(drawn.map(({ statuses }) => [...statuses])).toEqual([["minorWound"]]);
    expect(copy.effects.size).toBe(0);
  });
});
