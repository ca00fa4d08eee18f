// Follows the starter adventure's instructions, so that they cannot drift from the screens.
import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../../stand-in/table.js";
import { onBothCores, seat } from "../party.js";

async function openAdventure(core) {
  const table = await openTable({ core });
  onTestFinished(() => table.close());
  const [gm, odile, bram] = [await seat(table, "gm"), await seat(table, "player1"), await seat(table, "player2")];
  await table.settle();
  await gm.user.click(gm.user.lastCard(), "Import the adventure");
  await gm.user.click(gm.user.lastCard(), "Give each player a character");
  const story = gm.user.window("The Dead Letter");
  await gm.user.press("G", { shiftKey: true });
  await gm.user.click(gm.user.window("GM's table"), "Start play");
  const start = gm.user.window(/^Start/);
  await gm.user.fill(start, "Hours", "2");
  await gm.user.click(start, "Start play");
  await gm.user.click(gm.user.window("GM's table"), "Clocks");
  const clocks = gm.user.window("Clocks");
  await gm.user.fill(clocks, "New clock", "Dawn");
  await gm.user.check(clocks, "8");
  await gm.user.click(clocks, "Add and show");

  /** Turns to a page, and clicks a link on it. */
  async function follow(page, link) {
    await gm.user.click(story.querySelector("nav"), page);
    await gm.user.click(story, link);
  }
  return { table, gm, odile, bram, story, follow };
}

async function ready(player, skill, faces) {
  const { user } = player;
  await user.click(await user.tab("Combat"), /Choose a Skill$/);
  const dialog = user.window(/^Next exchange/);
  await user.choose(dialog, "Skill", skill);
  player.dice(...faces);
  await user.click(dialog, "Ready");
}

onBothCores("The Dead Letter", (core) => {
  test("teaches a roll, and the Downtime that rewards it", async () => {
    const { gm, odile, follow } = await openAdventure(core);
    const actor = odile.actor("Odile Marsh");
    expect(actor.system.drama.value).toBe(16);
    await follow("1. The Sorting Room", "Ask everyone to read the address");
    const request = odile.game.messages.contents.at(-1);
    const clues = () => odile.user.text(odile.user.card(request)).match(/land registry|E\. Sayle/g);
    expect(clues()).toBeNull();
    await odile.user.click(odile.user.window("Your roll"), "Roll for Odile Marsh");
    const dialog = odile.user.window("Roll for Odile Marsh");
    await odile.user.choose(dialog, "Skill", "Deduction 2");
    odile.dice(4, 4, 4);
    await odile.user.click(dialog, "Roll");
    expect(gm.user.text(gm.user.lastCard())).toMatch(/Very good.*Success/);
    expect(clues()).toEqual(["land registry"]);

    await gm.user.click(gm.user.window("GM's table"), "Award progress: Empty the Undeliverable Shelf");
    expect(actor.system.drama.value).toBe(17);
    await gm.user.click(gm.user.window("GM's table"), "Downtime");
    const downtime = gm.user.window("Downtime");
    await gm.user.check(downtime, /Deduction/, true);
    await gm.user.fill(downtime, "Development Points for each", "2");
    await gm.user.click(downtime, "Take Downtime");
    const sheet = await odile.user.openSheet(actor);
    await odile.user.click(sheet, "Spend points");
    await odile.user.click(sheet, "Buy level 3 of Deduction");
    expect(actor.items.getName("Deduction").system.level).toBe(3);
  });

  test("teaches help on a group roll, a clock that takes its failures, and a twist", async () => {
    const { gm, odile, bram, follow } = await openAdventure(core);
    await follow("4. The Gannet Light", "Ask everyone to get past the goose");
    const request = gm.game.messages.contents.at(-1);
    await bram.user.click(bram.user.card(request), "Help Odile Marsh");
    odile.dice(1, 2, 2, 1, 4);
    await odile.user.click(odile.user.window("Your roll"), "Roll for Odile Marsh", { shiftKey: true });
    const roll = gm.game.messages.contents.at(-1);
    expect(roll.system.thrown.pool).toBe(3);
    expect(odile.user.text(odile.user.card(request))).toContain("It has a wife");
    await gm.user.click(gm.user.card(request), "Failures +1");
    expect(await odile.game.fortune.listClocks()).toMatchObject([{ name: "Dawn", filled: 1, segments: 8 }]);
    await gm.user.click(gm.user.card(roll), "Tell the table");
    expect(odile.game.messages.contents.at(-1).type).toBe("twist");
  });

  test("has handouts that stay hidden until shown, and a map that needs no token to be seen", async () => {
    const { gm, odile, follow } = await openAdventure(core);
    await follow("4. The Gannet Light", "the letter");
    expect(gm.user.text(gm.user.window("Handout: The Letter"))).toContain("I have bought you a rock");
    expect(odile.game.journal.filter(({ visible }) => visible)).toEqual([]);
    expect(gm.game.scenes.contents).toMatchObject([{ active: false, tokenVision: false }]);
  });

  test("teaches a contest, and the hit for losing it", async () => {
    const { gm, bram, follow } = await openAdventure(core);
    bram.dice(2, 2, 2, 2, 2);
    await bram.user.click(await bram.user.openSheet(bram.actor("Bram Tolliver")), "Roll Intimidation");
    const dialog = bram.user.window("Roll for Bram Tolliver");
    await bram.user.click(dialog, /^Bonus dice and help/);
    await bram.user.check(dialog, "Odile Marsh");
    await bram.user.click(dialog, "Roll");
    expect(gm.user.text(gm.user.lastCard())).toMatch(/Helped by.*Odile Marsh/);
    await gm.user.click(gm.user.lastCard(), "Oppose");
    gm.dice(4, 4, 2);
    await gm.user.click(gm.user.window(/^Oppos/), "Sergeant Edmund Sayle: 3 dice");
    expect(gm.user.text(gm.user.lastCard())).toContain("Sergeant Edmund Sayle wins by 2 ranks");

    await follow("2. The Toll Bridge", "deal a Minor hit");
    await gm.user.check(gm.user.window("Minor hit"), "Bram Tolliver");
    await gm.user.click(gm.user.window("Minor hit"), "Apply");
    await bram.user.click(bram.user.lastCard(), /^Take it/);
    expect(gm.actor("Bram Tolliver").system.wounds).toMatchObject([{ level: 2, name: "Barked shin" }]);
  });

  test("sets up its fight in one click, once, for the players who are there", async () => {
    const { table, story, gm, odile, bram, follow } = await openAdventure(core);
    table.delay = 200;
    await gm.user.click(story.querySelector("nav"), "3. The Causeway");
    await Promise.all([1, 2].map((detail) => gm.user.click(story, "Start the Causeway Fight", { detail })));
    await follow("3. The Causeway", "Start the Causeway Fight");
    expect(gm.game.combats.size).toBe(1);
    const names = gm.game.combat.combatants.map(({ name }) => name);
    expect(names.toSorted()).toEqual(["Bailiff", "Bram Tolliver", "Mr Lucian Crake", "Odile Marsh"]);

    const board = await gm.user.tab("Combat");
    await gm.user.click(board, /^Advantage between Bram Tolliver/);
    expect(gm.user.text(board)).toContain("Bram Tolliver has Advantage");
    for (const [player, skill, faces] of [
      [odile, "Swordplay 2", [4, 4, 4, 4]],
      [bram, "Brawling 4", [4, 4, 4, 4, 4, 4]],
    ]) {
      await ready(player, skill, faces);
    }
    gm.dice(3, 3, 3, 3, 3, 3, 3);
    await gm.user.click(board, "Resolve Round");
    expect(gm.user.text(board)).toMatch(/Bailiff\s*Quit/);
    await gm.user.click(board, "Pair everyone");
    expect(gm.user.has(board, /^Advantage between (Bram.*Crake|Mr Lucian Crake and Bram)/)).toBe(true);
  });

  test("makes a mob of the bailiffs for a larger party", async () => {
    const { table, gm, follow } = await openAdventure(core);
    await seat(table, "player3");
    await table.settle();
    await follow("3. The Causeway", "Start the Causeway Fight");
    expect((await gm.user.tab("Combat")).querySelector('[aria-label="2 of 2 still in"]')).toBeTruthy();
    expect(gm.game.combat.combatants.size).toBe(6);
  });

  test("teaches an argument, which ends at a Major setback and wounds nobody", async () => {
    const { gm, odile, bram, story } = await openAdventure(core);
    await gm.user.click(story.querySelector("nav"), "4. The Gannet Light");
    await Promise.all([1, 2].map((detail) => gm.user.click(story, "Start the Argument", { detail })));
    expect(gm.game.combats.size).toBe(1);
    for (const [player, skill] of [
      [odile, "Law 2"],
      [bram, "Intimidation 2"],
    ]) {
      await ready(player, skill, [5, 5, 5, 5]);
    }
    const board = await gm.user.tab("Combat");
    gm.dice(...Array(8).fill(2));
    await gm.user.click(board, /^Advantage between (Odile|Mr Sloe and Odile)/);
    await gm.user.click(board, "Resolve Round");
    expect(gm.user.text(board)).toMatch(/The contest is over.*Odile Marsh/);
    expect(gm.game.actors.filter(({ system }) => system.wounds.length)).toEqual([]);
  });
});
