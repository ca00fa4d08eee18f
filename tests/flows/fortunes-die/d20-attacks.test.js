import { expect, test } from "vitest";
import {
  brann,
  clearChat,
  d20,
  forBrann,
  lastCard,
  openBrann,
  openD20,
  openGMTable,
  place,
  target,
} from "./d20-table.js";
import { diceSoNice } from "../../stand-in/dice-so-nice.js";
import { onBothCores, seat } from "../party.js";

/** Player 1 has targeted the second of two Sentinels, which have Defense 15, or 16 unaware, and 22 hit points. */
async function openFight(core, token = {}) {
  const seats = await openD20(core, "player1");
  const tokens = await place(
    seats,
    seats.gm.actor("Clockwork Sentinel"),
    { name: "Left" },
    { name: "Right", ...token },
  );
  target(seats.player1, tokens[1]);
  return { ...seats, tokens, hitPoints: () => tokens.map(({ actor }) => actor.system.hp.value) };
}

async function hitFor(player, face) {
  d20(player, 15);
  await player.user.click(await openBrann(player), /Attack with Longsword/);
  player.dice({ faces: 8 }, face);
  await player.user.click(player.user.lastCard(), "Roll damage");
  return player.game.messages.contents.at(-1);
}

onBothCores("d20 attacks", (core) => {
  test("the card names the target and says hit or miss, and only the GM sees the Defense", async () => {
    const { gm, player1, tokens } = await openFight(core);
    const attack = async (face, options) => {
      d20(player1, face);
      await forBrann(player1, "rollAttack", "Longsword", options);
      return lastCard(player1);
    };
    expect(await attack(9)).toContain("16 total Hit Target Right Roll damage");
    expect(lastCard(gm)).toContain("Hit Defense 15 Target Right");
    expect(gm.game.messages.contents.at(-1).content).toBe(
      "<p>Brann · Longsword · Melee attack · 16 · Hit · against Right</p>",
    );
    expect(await attack(8)).toContain("Hit");
    expect(await attack(8, { unaware: true })).toContain("Miss Target Right Unaware");
    expect(await attack(20, { bonus: -50 })).toContain("Hit Natural 20");
    expect(await attack(1, { bonus: 50 })).toContain("Miss Natural 1");
    expect(await attack(9, { against: player1.window.fromUuidSync(tokens[0].uuid) })).toContain("Target Left");
    await expect(attack(9, { against: "the ogre" })).rejects.toThrow(/actor/);
  });

  test("with two targets it asks which, and gives no chance that would tell the Defense", async () => {
    const { player1, tokens } = await openFight(core);
    const { user } = player1;
    target(player1, ...tokens);
    await user.click(await openBrann(player1), /^Melee attack/);
    const dialog = user.window("Roll for Brann");
    await user.choose(dialog, "Target", "Right");
    await user.check(dialog, "Unaware of the attack");
    expect(user.text(dialog)).not.toMatch(/%|1[56]/);
    await user.click(dialog, "Roll");
    expect(lastCard(player1)).toContain("Target Right Unaware");
  });

  test("a player's damage waits for the GM through a cleared chat and a compaction, and lands once", async () => {
    const seats = await openFight(core);
    const { table, gm, player1, tokens, hitPoints } = seats;
    const monsterSheet = await gm.user.openSheet(tokens[1].actor);
    await hitFor(player1, 5);
    expect([lastCard(player1), hitPoints()]).toEqual([expect.stringContaining("Right Waits for the GM"), [22, 22]]);
    expect(gm.user.text(monsterSheet)).toContain("8 damage from Brann · Longsword");
    for (let count = 0; count < 35; count++) await player1.game.fortune.loseHitPoints(brann(player1), 1);
    await gm.Actor.create({ ...brann(gm).toObject(), _id: undefined, name: "A copy" });
    await clearChat(seats);

    const otherTab = await seat(table, "gm");
    const gmTable = await openGMTable({ table, gm: otherTab });
    table.delay = 500;
    await Promise.all([gm.user.click(monsterSheet, "Apply damage"), otherTab.user.click(gmTable, "Apply damage")]);
    expect([hitPoints(), otherTab.user.has(gmTable, "Apply damage")]).toEqual([[22, 14], false]);
    expect([lastCard(gm), player1.user.card(gm.game.messages.contents.at(-1))]).toEqual([
      expect.stringContaining("22 → 14"),
      null,
    ]);
  });

  test("the GM's answer can be taken back, and a player can withdraw what still waits", async () => {
    const { gm, player1, hitPoints } = await openFight(core);
    const damage = await hitFor(player1, 5);
    const state = () => player1.user.text(player1.user.card(damage));
    const press = (name) => gm.user.click(gm.user.card(damage), name);
    await press("Dismiss");
    expect(state()).toContain("Dismissed");
    await press(/choose again/);
    await press("Apply damage");
    expect([state(), hitPoints()]).toEqual([expect.stringContaining("Applied"), [22, 14]]);
    await gm.user.click(gm.user.lastCard(), "Undo");
    expect([state(), hitPoints()]).toEqual([expect.stringContaining("Waits for the GM"), [22, 22]]);
    await press("Dismiss");
    const second = await hitFor(player1, 1);
    await player1.user.click(await openBrann(player1), "Withdraw");
    expect(gm.user.text(gm.user.card(second))).not.toContain("Waits");
  });

  test("damage rolled by itself waits too, and a private roll shows the player no hit points", async () => {
    const { gm, player1, hitPoints } = await openFight(core);
    player1.dice({ faces: 8 }, 2);
    const damage = await forBrann(player1, "rollDamage", "Longsword", { visibility: "gm" });
    for (const _press of [1, 2]) await player1.user.click(player1.user.card(damage), "Apply damage");
    expect(player1.user.notices().at(-1)).toContain("already been sent");
    await gm.user.click(gm.user.card(damage).querySelector(".sf-target"), "Apply damage");
    expect([hitPoints(), player1.user.card(gm.game.messages.contents.at(-1))]).toEqual([[22, 17], null]);
  });

  test("the GM's damage lands in one click, and someone who cannot react is unaware", async () => {
    const { gm, player1, tokens } = await openFight(core);
    await forBrann(gm, "afflict", { ability: "str", amount: 20 });
    d20(gm, 3);
    await gm.game.fortune.rollAttack(tokens[0].actor, "Slam", { against: brann(gm) });
    await gm.settle();
    expect(lastCard(player1)).toContain("10 total Hit Defense 10 Target Brann Unaware");
    const attack = gm.user.lastCard();
    gm.dice({ faces: 10 }, 6);
    await gm.user.click(attack, "Roll damage");
    expect(gm.user.has(attack, "Roll damage again")).toBe(true);
    expect(lastCard(player1)).toContain("10 damage Slam Hit points 36 → 26");
  });

  test("damage lands when its 3D dice do", async () => {
    const { table } = await openD20(core);
    const dice = diceSoNice();
    const gm = await seat(table, "assistant", { before: dice.install });
    gm.dice({ faces: 10 }, 6);
    void gm.game.fortune.rollDamage(gm.actor("Clockwork Sentinel"), "Slam", { against: brann(gm) });
    await table.settle();
    expect(brann(gm).system.hp.value).toBe(36);
    await dice.land();
    await table.settle();
    expect(brann(gm).system.hp.value).toBe(26);
  });

  test("a hidden token is not named, and damage for a deleted one stops waiting", async () => {
    const { gm, player1, tokens } = await openFight(core, { hidden: true });
    await hitFor(player1, 5);
    const sheet = await openBrann(player1);
    expect(player1.window.document.querySelector("#chat").outerHTML + sheet.outerHTML).not.toContain("Right");
    await tokens[1].delete();
    await gm.settle();
    expect(lastCard(gm)).not.toContain("Waits");
  });
});
