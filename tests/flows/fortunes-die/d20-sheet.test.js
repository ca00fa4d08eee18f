import { expect, test } from "vitest";
import { brann, d20, forBrann, lastCard, openBrann, openD20, place, score } from "./d20-table.js";
import { onBothCores, seat } from "../party.js";

const bases = (actor) => Object.values(actor._source.system.abilities).map(({ base }) => base);

async function editBrann(client) {
  const sheet = await openBrann(client);
  await client.user.click(sheet.querySelector(".sf-head"), "Edit");
  return sheet;
}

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
      expect.arrayContaining(["Will save +5 Cha", "+1 Attack with Claw Thrown", "Damage with Claw 1d4 + 8"]),
    );
  });

  test("clearing Wisdom to retype it keeps Charisma", async () => {
    const { gm } = await openD20(core);
    const sheet = await editBrann(gm);
    await gm.user.fill(sheet, "Wisdom", "");
    expect([score(gm, "cha").base, gm.user.find(sheet, "Charisma").value]).toEqual([null, "+1"]);
    await gm.user.fill(sheet, "Wisdom", "2");
    expect([score(gm, "wis").base, score(gm, "cha").base]).toEqual([2, 1]);
  });

  test("a typed attack shows what was understood, and its type can be chosen as it is added", async () => {
    const { gm } = await openD20(core);
    const { user } = gm;
    const sheet = await editBrann(gm);
    const understood = {
      "Claw +7 (1d4+3)": "Claw · Melee · +7 to hit · 1d4 + 3 damage",
      "Bite +2 melee (1d3-1/19-20 plus poison)": "Bite · Melee · +2 to hit · 1d3 - 1 damage",
      "Handbow ranged 1d6": "Handbow · Ranged · +5 to hit · 1d6 damage",
      "Longbow 1d8": "Longbow · Ranged · +5 to hit · 1d8 damage",
      "+1 shortbow 1d6+1": "+1 shortbow · Ranged · +6 to hit · 1d6 + 1 damage",
      "+2 sling +9 (1d4+2)": "+2 sling · Ranged · +9 to hit · 1d4 + 2 damage",
    };
    for (const [typed, text] of Object.entries(understood)) {
      await user.type(sheet, "New Attack", typed);
      expect(user.text(sheet)).toContain(text);
      await user.press("Enter");
    }
    await user.type(sheet, "New Attack", "Axe 500d6");
    await user.press("Enter");
    expect([user.find(sheet, "New Attack").value, user.text(sheet)]).toEqual([
      "Axe 500d6",
      expect.stringContaining("too many dice"),
    ]);
    await user.type(sheet, "New Attack", "Axe 1d6");
    await user.choose(sheet.querySelector("[data-draft=attack]"), "Type of attack", "Thrown");
    await user.click(sheet, "Done");
    const added = ["+7 Attack with Claw Melee", "Damage with Claw 1d4 + 3", "+5 Attack with Axe Thrown"];
    expect(user.names(sheet)).toEqual(expect.arrayContaining(added));
    expect(brann(gm).items.getName("Bite").system.description).toContain("plus poison");
    gm.dice({ faces: 3 }, 3);
    expect((await forBrann(gm, "rollDamage", "Bite")).system.total).toBe(2);
  });

  test("skills are bought with skill points and rolled with the current ability", async () => {
    const { gm, player1 } = await openD20(core, "player1");
    const { user } = player1;
    const sheet = await editBrann(player1);
    expect(user.text(sheet)).toContain("7 of 8 skill points");
    await user.type(sheet, "New d20 skill", "Swim +5");
    expect(user.text(sheet)).toContain("Swim · Str · 2 ranks · +5");
    await user.type(sheet, "New d20 skill", "Sailing Wis 3");
    await user.click(sheet, "Done");
    expect(user.text(sheet)).toContain("2 ranks more than the skill points allow");
    await forBrann(gm, "afflict", { ability: "wis", amount: 2 });
    d20(player1, 10);
    await user.click(sheet, /^\+0 Sailing/);
    expect(lastCard(gm)).toContain("Sailing Wisdom check 10 10 total");
  });

  test("gear is weighed against the current Strength", async () => {
    const { gm, player1 } = await openD20(core, "player1");
    const { user } = player1;
    const sheet = await openBrann(player1);
    const add = (typed) => user.type(sheet, "New Gear", typed).then(() => user.press("Enter"));
    await add("Anvil ×2, 22.75 lb");
    expect(user.text(sheet)).toContain("76.5 lb · medium load Light 76 lb Medium 153 lb Heavy 230 lb");
    await forBrann(gm, "afflict", { ability: "str", amount: 5 });
    expect(user.text(sheet)).toContain("76.5 lb · too much to carry");
    await user.check(sheet, "Anvil ×2", false);
    expect(user.text(sheet)).toContain("31 lb · medium load");
    await add("Balloon -3");
    expect(user.notices().at(-1)).toContain("A weight is a number of pounds");
  });

  test("it is exported and printed as it is now, without secrets", async () => {
    const { gm, player1 } = await openD20(core, "player1");
    const description = '<p>Tall.</p><section class="secret"><p>A spy.</p></section>';
    await brann(gm).update({ system: { description, gmNotes: "<p>A traitor.</p>" } });
    await forBrann(gm, "afflict", { ability: "str", amount: 1 });
    const sheet = await openBrann(gm);
    await gm.user.click(sheet, "Export as text");
    const text = gm.user.window("Brann as text").querySelector("textarea").value;
    for (const part of [
      "Strength +2 (+3 base, −1 damage = +2)",
      "Longsword +6 Melee (1d8 + 2)",
      "Climb +5 (Str, 3 ranks)",
      "Rations ×6 (6 lb)",
    ]) {
      expect(text).toContain(part);
    }
    void gm.user.click(sheet, "Print");
    await gm.settle();
    const page = gm.window.document.querySelector(".sf-print-frame").srcdoc;
    for (const copy of [text, page]) expect(copy.match(/Tall|spy|traitor|Intimidate/g)).toEqual(["Intimidate", "Tall"]);
    await expect(player1.game.fortune.exportD20(player1.actor("Clockwork Sentinel"))).rejects.toThrow(/may not see/);
  });

  test("a new monster's tokens have their own hit points, until a player is given it", async () => {
    const seats = await openD20(core, "player1");
    const { table, gm, player1 } = seats;
    const create = (data) => gm.Actor.create({ type: "d20", name: "New", ...data });
    const ogre = await create();
    const tokens = await place(seats, ogre, {}, {});
    await gm.game.fortune.loseHitPoints(tokens[0].actor, 3);
    expect(tokens.map(({ actor }) => actor.system.hp.value)).toEqual([5, 8]);

    const actors = [
      brann(gm),
      await create(),
      gm.actor("Clockwork Sentinel"),
      await create({ prototypeToken: { actorLink: true } }),
    ];
    const links = () => actors.map(({ prototypeToken }) => prototypeToken.actorLink);
    expect(links()).toEqual([true, false, false, true]);
    for (const actor of actors) await actor.update({ ownership: { [player1.game.user.id]: 3 } });
    await table.settle();
    expect(links()).toEqual([true, true, false, true]);
    await gm.user.check(await editBrann(gm), /^A monster/);
    expect(links()[0]).toBe(false);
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
    for (const type of ["skill", "attack", "gear"])
      await gm.user.drag(await gm.Item.create({ type, name: "Dropped" }), sheet);
    expect(
      brann(gm)
        .items.filter(({ name }) => name === "Dropped")
        .map(({ type }) => type),
    ).toEqual(["attack", "gear"]);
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
