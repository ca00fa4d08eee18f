import { expect, test } from "vitest";
import { brann, forBrann, openBrann, openD20, score } from "./d20-table.js";
import { onBothCores, seat } from "../party.js";

const bases = (actor) => Object.values(actor._source.system.abilities).map(({ base }) => base);

onBothCores("the d20 sheet", (core) => {
  test("a new character is typed in; odd scores are noted and bad ones refused", async () => {
    const { table, gm } = await openD20(core);
    const { user } = gm;
    const wren = await gm.Actor.create({ type: "d20", name: "Wren" });
    const sheet = await user.openSheet(wren);
    const typed = { Strength: "+7", Dexterity: "−1", Constitution: "", Intelligence: "-4", Wisdom: "—" };
    for (const [name, value] of Object.entries(typed)) await user.fill(sheet, name, value);
    expect(bases(wren)).toEqual([7, -1, null, -4, null, 0]);
    for (const note of ["Outside the usual", "An animal's", "Object (no Wisdom, no Charisma)"]) {
      expect(user.text(sheet)).toContain(note);
    }
    await user.fill(sheet, "Charisma", "2");
    await user.fill(sheet, "Hit Dice results", "4, 1 3");
    await user.fill(sheet, "Base Will", "3");
    await user.type(sheet, "New Attack", "Claw");
    await user.press("Enter");
    await user.fill(sheet, "Damage dice: Claw", "1D4 + 1");
    await user.fill(sheet, "Bonus to hit: Claw", "2");
    await user.choose(sheet, "Type of attack: Claw", "Thrown");

    table.stats.reset();
    const bad = {
      Strength: ["1.5", "-6", "9999"],
      "Hit Dice results": ["", "4, x", "0"],
      "Damage dice: Claw": ["a lot"],
    };
    for (const [name, values] of Object.entries(bad)) for (const value of values) await user.fill(sheet, name, value);
    expect([table.stats.writes, user.notices().length, user.find(sheet, "Base attack").value]).toEqual([0, 7, "0"]);

    await user.click(sheet, "Done");
    expect([bases(wren), wren.system.hp.max]).toEqual([[7, -1, null, -4, 0, 2], 8]);
    expect(user.names(sheet)).toEqual(
      expect.arrayContaining(["Will save +5 Cha", "+1 Attack with Claw Thrown", "Damage with Claw 1d4+1 + 7"]),
    );
  });

  test("a pasted stat block is previewed, with what could not be read, and saved in one write", async () => {
    const { table, gm } = await openD20(core);
    const sheet = await openBrann(gm);
    await gm.user.click(sheet.querySelector(".sf-head"), "Edit");
    await gm.user.click(sheet, "Paste a stat block");
    const dialog = gm.user.window("Convert scores for Brann");
    const pasted = "Init +1\n**Str** 0, **Dex** 19 (+4), **Con** Ø, **Int** 3*, **Wis** varies, **Cha** 9\nBase Atk +2";
    await gm.user.fill(dialog, "Stat block", pasted);
    expect(gm.user.find(dialog, "Stat block").value).toBe(pasted);
    expect(gm.user.text(dialog)).toContain("Strength 0 → CRIPPLED");
    expect([gm.user.text(dialog), table.stats.writes]).toEqual([expect.stringContaining("Could not read Wisdom."), 0]);
    await gm.user.click(dialog, "Convert");
    expect([bases(brann(gm)), table.stats.writes]).toEqual([[-5, 4, null, -4, -1, -1], 1]);
    expect(score(gm, "str")).toMatchObject({ crippled: true, drain: 1 });

    await forBrann(gm, "convertStatBlock", "Str 18");
    expect(score(gm, "str").modifier).toBe(4);
    await expect(forBrann(gm, "convertStatBlock", "A goblin")).rejects.toThrow(/No ability scores/);
    await expect(forBrann(gm, "convertStatBlock", "Str 18 ".repeat(1e5))).rejects.toThrow(/too long/);
  });

  test("an Active Effect is a temporary change, and is never saved into the score", async () => {
    const { table, gm } = await openD20(core);
    const changes = [{ key: "system.abilities.str.bonus", mode: 2, value: "-2" }];
    const [effect] = await brann(gm).createEmbeddedDocuments("ActiveEffect", [{ name: "Ray", changes }]);
    const sheet = await openBrann(gm);
    expect(gm.user.text(sheet)).toContain("+3 base, −2 Active Effects = +1");
    await gm.user.click(sheet.querySelector(".sf-head"), "Edit");
    for (const value of [1, 2, 3, 4, 5]) await gm.user.fill(sheet, "Dexterity", value);
    expect([score(gm, "str").modifier, brann(gm)._source.system.abilities.str]).toEqual([1, { base: 3, bonus: 0 }]);
    await effect.delete();
    await table.settle();
    expect(score(gm, "str").modifier).toBe(3);
  });

  test("an observer can change nothing, and Limited shows no scores", async () => {
    const { table, gm, player2 } = await openD20(core, "player2");
    await forBrann(gm, "afflict", { ability: "con", kind: "reduction", amount: 9 });
    await gm.actor("Clockwork Sentinel").update({ ownership: { default: 1 } });
    const sheet = await openBrann(player2);
    table.stats.reset();
    await player2.user.click(sheet, "History");
    for (const button of sheet.querySelectorAll("button:not([disabled], .sf-term)")) {
      if (button.closest(".sf-frame") && button.isConnected) await player2.user.click(button);
    }
    expect(sheet.querySelectorAll(".sf-frame input:not([disabled])").length).toBe(0);
    await expect(forBrann(player2, "rollAbility", "str")).rejects.toThrow(/do not own/);
    await expect(forBrann(player2, "loseHitPoints", 1)).rejects.toThrow(/do not own/);
    expect(table.stats.writes).toBe(0);
    expect(player2.user.text(await player2.user.openSheet(gm.actor("Clockwork Sentinel")))).not.toMatch(
      /Strength|Slam/,
    );
  });

  test("the two games refuse each other's actors and items", async () => {
    const { gm } = await openD20(core);
    const mara = await gm.Actor.create({ type: "character", name: "Mara" });
    await expect(gm.game.fortune.afflict(mara, { ability: "str", amount: 1 })).rejects.toThrow(/other rules/);
    await expect(forBrann(gm, "awardDrama", 1)).rejects.toThrow(/other rules/);
    const sheet = await openBrann(gm);
    for (const type of ["skill", "attack"]) await gm.user.drag(await gm.Item.create({ type, name: "Dropped" }), sheet);
    expect(brann(gm).items.map(({ type }) => type)).toEqual(["attack", "attack", "attack", "attack"]);
  });

  test("every screen has its words in another language", async () => {
    const { table, gm } = await openD20(core);
    const other = await seat(table, "player1", { language: "xx" });
    for (const kind of ["damage", "drain", "reduction", "bonus"]) {
      for (const ability of ["dex", "int", "cha"]) await forBrann(gm, "afflict", { ability, kind, amount: 5 });
    }
    await forBrann(gm, "rollSave", "will");
    const sheet = await openBrann(other);
    for (const action of ["afflict", "rest", "restore", "levelUp", "openItem", "toggle"]) {
      await other.user.click(sheet.querySelector(`button[data-action=${action}]`));
    }
    expect(other.user.text(other.window.document.body)).not.toMatch(/SF\.|undefined|NaN|\{\w+\}/);
  });
});
