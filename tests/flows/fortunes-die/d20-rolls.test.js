import { expect, test } from "vitest";
import { brann, d20, forBrann, lastCard, openBrann, openD20 } from "./d20-table.js";
import { onBothCores, seat } from "../party.js";

onBothCores("d20 rolls", (core) => {
  test("each roll is one click and one write", async () => {
    const { table, gm, player1 } = await openD20(core, "player1");
    const sheet = await openBrann(player1);
    const totals = {
      "Strength check": 13,
      "Fortitude save": 16,
      "Reflex save": 12,
      "Will save": 12,
      "Melee attack": 17,
      "Thrown attack": 15,
      "Ranged attack": 15,
      "Touch attack": 15,
      "Attack with Longsword": 17,
      "Initiative −1 Wisdom": 9,
    };
    for (const [name, total] of Object.entries(totals)) {
      d20(player1, 10);
      await player1.user.click(sheet, name);
      const [roll] = gm.game.messages.contents.at(-1).rolls;
      expect([name, roll.constructor.name, roll.natural, roll.total]).toEqual([name, "D20Roll", 10, total]);
      expect(lastCard(gm)).toContain(`${total} total`);
    }
    expect([player1.user.clicks, table.stats.writes]).toEqual([10, 10]);
  });

  test("the dialog takes a bonus and a DC, follows the score, and Escape rolls nothing", async () => {
    const { table, gm, player1 } = await openD20(core, "player1");
    const { user } = player1;
    const sheet = await openBrann(player1);
    await user.click(sheet, "Fortitude save", { shiftKey: true });
    await user.press("Escape");
    expect(table.stats.writes).toBe(0);

    await user.check(sheet, "Ask for a bonus or DC");
    await user.click(sheet, "Fortitude save");
    const dialog = user.window("Roll for Brann");
    await user.fill(dialog, "Bonus", "1.5");
    await user.click(dialog, "Roll");
    expect([user.notices().at(-1), table.stats.writes]).toEqual([expect.stringContaining("whole number"), 0]);
    await user.fill(dialog, "Bonus", "+2");
    await user.fill(dialog, "DC", "15");
    expect(user.text(dialog)).toContain("1d20 + 8 70% to succeed");
    await forBrann(gm, "afflict", { ability: "con", amount: 3 });
    d20(player1, 10);
    await user.click(dialog, "Roll");
    expect(lastCard(gm)).toContain("15 total Success DC 15");
  });

  test("an attack's card rolls its damage, which lands once on the unlinked token that is targeted", async () => {
    const { table, gm } = await openD20(core);
    const sentinel = gm.actor("Clockwork Sentinel");
    const scene = await gm.Scene.create({ name: "Gate", active: true });
    const placed = (await sentinel.getTokenDocument()).toObject();
    const [first, second] = await scene.createEmbeddedDocuments("Token", [placed, placed]);
    d20(gm, 9);
    await forBrann(gm, "rollAttack", "longsword", { dc: 16 });
    expect(lastCard(gm)).toContain("Hit Defense 16");
    gm.dice({ faces: 8 }, 5);
    await gm.user.click(gm.user.lastCard(), "Roll damage");
    const card = gm.user.lastCard();
    await gm.user.click(card, "Apply damage");
    expect(gm.user.notices().at(-1)).toContain("Target or select");

    gm.game.user.targets.add({ document: second, actor: second.actor });
    table.delay = 500;
    await gm.user.click(card, "Apply damage");
    await gm.user.click(card, "Apply damage");
    expect([sentinel, first.actor, second.actor].map(({ system }) => system.hp.value)).toEqual([22, 22, 14]);
    expect(gm.user.notices().at(-1)).toContain("already taken");
  });

  test("only melee and thrown damage add Strength, and a hit deals at least 1", async () => {
    const { gm } = await openD20(core);
    const damage = async (name) => {
      gm.dice(2);
      return (await forBrann(gm, "rollDamage", name)).system.total;
    };
    expect([await damage("Javelin"), await damage("Shortbow")]).toEqual([5, 2]);
    await forBrann(gm, "afflict", { ability: "str", amount: 8 });
    expect(await damage("Javelin")).toBe(1);
  });

  test("CRIPPLED Dexterity fails Reflex and CRIPPLED Charisma fails Will, whatever the DC", async () => {
    const { gm } = await openD20(core);
    for (const ability of ["Dexterity", "Charisma"]) await forBrann(gm, "afflict", { ability, amount: 20 });
    for (const [save, cause] of [
      ["reflex", "Dexterity"],
      ["will", "Charisma"],
    ]) {
      expect((await forBrann(gm, "rollSave", save, { dc: 0, bonus: 50 })).rolls).toEqual([]);
      expect(lastCard(gm)).toContain(`Automatic failure CRIPPLED ${cause}`);
    }
    await forBrann(gm, "rollSave", "fortitude", { dc: 0 });
    expect(lastCard(gm)).toContain("Success");
  });

  test.each([
    ["public", [true, true, true]],
    ["gm", [true, false, true]],
    ["blind", [false, false, true]],
    ["self", [true, false, false]],
  ])("a %s roll shows only to those entitled, and so does its damage", async (visibility, sees) => {
    const { gm, player1, player2 } = await openD20(core, "player1", "player2");
    const everyone = [player1, player2, gm];
    const shown = (message, pattern) => everyone.map(({ user }) => pattern.test(user.card(message)?.outerHTML ?? ""));
    const attack = await forBrann(player1, "rollAttack", "Longsword", { visibility, dc: 1 });
    expect(shown(attack, /Longsword|Hit|sf-twenty|Roll damage/)).toEqual(sees);
    const { user } = visibility === "blind" ? gm : player1;
    await user.click(user.card(attack), "Roll damage");
    expect(shown(gm.game.messages.contents.at(-1), /Longsword|Apply damage/)).toEqual(sees);
  });

  test("a module can change or stop a roll, and hears of each change", async () => {
    const { gm } = await openD20(core);
    const heard = [];
    gm.window.Hooks.on("smallFortune.d20Change", (actor, { reason }) => heard.push([actor.name, reason]));
    gm.window.Hooks.on("smallFortune.preD20Roll", (_actor, { kind, addends }) => {
      addends.push({ kind: "situation", amount: 1 });
      return kind !== "save";
    });
    expect((await forBrann(gm, "rollAbility", "str")).rolls[0].formula).toBe("1d20 + 4");
    expect(await forBrann(gm, "rollSave", "will")).toBeNull();
    await forBrann(gm, "loseHitPoints", 1);
    expect(heard).toEqual([["Brann", "d20Hurt"]]);
  });

  test("a change to the GM's creature stays with the GM", async () => {
    const { table, gm, player1 } = await openD20(core, "player1");
    const message = await gm.game.fortune.afflict(gm.actor("Clockwork Sentinel"), { ability: "str", amount: "1d4" });
    await table.settle();
    expect([lastCard(gm), player1.user.card(message)]).toEqual([expect.stringContaining("Strength damage"), null]);
  });

  test("names stay text, and cards outlive their attack and their actor", async () => {
    const { table, gm } = await openD20(core);
    const name = `Smith & "Son's" <b>v1.5</b> [[1d6]]`;
    await brann(gm).items.getName("Longsword").update({ name });
    await forBrann(gm, "afflict", { ability: "str", kind: "bonus", amount: 1, name });
    expect(lastCard(gm)).toContain(name);
    expect(gm.user.text(await openBrann(gm))).toContain(`+3 base, +1 ${name} = +4`);
    const message = await forBrann(gm, "rollAttack", name);
    expect(message.rolls[0].formula).toBe("1d20 + 8");

    await brann(gm).items.getName(name).delete();
    await gm.user.click(gm.user.lastCard(), "Roll damage");
    expect(gm.user.notices().at(-1)).toContain("deleted");
    await brann(gm).delete();
    await table.settle();
    const later = await seat(table, "player2");
    expect(lastCard(later)).toContain(name);
  });
});
