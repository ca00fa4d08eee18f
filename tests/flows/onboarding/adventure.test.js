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

  /** Turns to a page, and clicks a link on it. */
  async function follow(page, link) {
    await gm.user.click(story.querySelector("nav"), page);
    await gm.user.click(story, link);
  }
  return { table, gm, odile, bram, story, follow };
}

onBothCores("The Dead Letter", (core) => {
  test("teaches a roll, and the Downtime that rewards it", async () => {
    const { gm, odile, follow } = await openAdventure(core);
    const actor = odile.actor("Odile Marsh");
    expect(actor.system.drama.value).toBe(16);
    await follow("1. The Sorting Room", "Ask everyone to read the address");
    await gm.user.click(gm.user.window("Request a roll"), "Ask");
    await odile.user.click(odile.user.lastCard(), "Roll for Odile Marsh");
    const dialog = odile.user.window("Roll for Odile Marsh");
    await odile.user.choose(dialog, "Skill", "Deduction 2");
    odile.dice(4, 4, 4);
    await odile.user.click(dialog, "Roll");
    expect(gm.user.text(gm.user.lastCard())).toMatch(/Very good.*Success/);

    await gm.user.click(gm.user.window("GM's table"), "Award progress: Empty the Undeliverable Shelf");
    expect(actor.system.drama.value).toBe(17);
    await gm.user.click(gm.user.window("GM's table"), "Downtime");
    const downtime = gm.user.window("Downtime");
    await gm.user.check(downtime, /Deduction/, true);
    await gm.user.fill(downtime, "Development Points for each", "2");
    await gm.user.click(downtime, "Take Downtime");
    const sheet = await odile.user.openSheet(actor);
    await odile.user.click(sheet, "Develop");
    await odile.user.click(sheet, "Raise Deduction to 3");
    expect(actor.items.getName("Deduction").system.level).toBe(3);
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
    bram.dice(2, 2, 2, 2);
    await bram.user.click(await bram.user.openSheet(bram.actor("Bram Tolliver")), "Roll Intimidation", {
      shiftKey: true,
    });
    await gm.user.click(gm.user.lastCard(), "Oppose");
    gm.dice(4, 4, 2);
    await gm.user.click(gm.user.window(/^Oppos/), /^Sergeant Edmund Sayle: /);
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
    expect(names.toSorted()).toEqual(["Bailiff Gudgeon", "Bram Tolliver", "Mr Lucian Crake", "Odile Marsh"]);

    const board = await gm.user.tab("Combat");
    await gm.user.click(board, /^Advantage between Bram Tolliver/);
    expect(gm.user.text(board)).toContain("Bram Tolliver has Advantage");
    for (const [player, skill, faces] of [
      [odile, "Swordplay 2", [4, 4, 4, 4]],
      [bram, "Brawling 4", [4, 4, 4, 4, 4, 4]],
    ]) {
      await player.user.click(await player.user.tab("Combat"), /^Choose for/);
      const dialog = player.user.window(/^Declare/);
      await player.user.choose(dialog, "Skill", skill);
      player.dice(...faces);
      await player.user.click(dialog, "Ready");
    }
    gm.dice(3, 3, 3, 3, 3, 3, 3);
    await gm.user.click(board, "Resolve Round");
    expect(gm.user.text(board)).toMatch(/Bailiff Gudgeon\s*Quit/);
    await gm.user.click(board, "Pair everyone");
    expect(gm.user.has(board, /^Advantage between (Bram.*Crake|Mr Lucian Crake and Bram)/)).toBe(true);
  });
});
