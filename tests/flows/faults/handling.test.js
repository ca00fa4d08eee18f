// Sheets, tokens, the hotbar and compendiums, handled as people do.
import { expect, test } from "vitest";
import { nameOf, obstacle } from "../../stand-in/ui/accessible.js";
import { placeToken } from "../ecosystem.js";
import { dialogFor, done, dramaOf, editing, itemOf, lastMessage, MARA, rowOf, sheetOf, SHIFT } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const ODD = `Smith & "Son's" <b>v1.5</b> [[1d6]]`;
const SLOT = '#hotbar [data-slot="1"]';

onBothCores("in handling", (core) => {
  test("a new character has one Drama total through tokens on two scenes, and a new NPC is unlinked", async () => {
    const { gm } = await openParty(core, "gm");
    const [ada, npc] = await gm.Actor.createDocuments([
      { type: "character", name: "Ada" },
      { type: "npc", name: "Extra" },
    ]);
    await done(gm, gm.game.fortune.awardDrama(ada, 5));
    const first = await placeToken(gm, "Ada");
    await gm.user.fill("#board", "Ada: drama", "-2");
    const { tokens } = await gm.Scene.create({
      name: "Elsewhere",
      tokens: [(await ada.getTokenDocument()).toObject()],
    });
    expect([ada, first.actor, tokens.contents[0].actor].map(({ system }) => system.drama.value)).toEqual([3, 3, 3]);
    expect([first.actorLink, (await placeToken(gm, npc.name)).actorLink]).toEqual([true, false]);
  });

  test("the GM opens, edits and closes a sheet while its player types a specialty, and both edits remain", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const mine = await editing(player1);
    const field = await player1.user.type(mine, "Specialties of Knife", "throwing");
    const theirs = await editing(gm);
    await gm.user.fill(theirs, "Level of Knife", 3);
    table.stats.reset();
    await gm.user.click(theirs, /^Close/);
    expect([table.stats.writes, field.value, player1.document.activeElement === field]).toEqual([0, "throwing", true]);
    await player1.user.click(mine, /^Close/);
    expect([table.stats.writes, itemOf(gm, "Knife").system]).toMatchObject([
      1,
      { level: 3, specialties: ["throwing"] },
    ]);
  });

  test("a hotbar Skill rolls for its own character whichever token is selected, or none", async () => {
    const { gm } = await openParty(core, "gm");
    await gm.actor("Big Jory").createEmbeddedDocuments("Item", [{ type: "skill", name: "Burglary" }]);
    await placeToken(gm, "Big Jory");
    await gm.user.drag(itemOf(gm, "Burglary"), SLOT);
    for (const selected of [1, 0]) {
      await gm.user.click("#board", "Select Big Jory");
      expect(gm.canvas.tokens.controlled).toHaveLength(selected);
      await gm.user.click(SLOT);
      await gm.user.click(gm.user.window("Roll for Mara Quill"), "Roll");
      expect(lastMessage(gm).system).toMatchObject({ actor: { name: MARA }, thrown: { title: "Burglary", pool: 6 } });
    }
  });

  test("a sample NPC in a locked pack can be expanded all over, and whatever would write is disabled", async () => {
    const { table, gm } = await openParty(core, "gm");
    const pack = gm.game.packs.get("small-fortune.npcs");
    const npc = (await pack.getDocuments()).find(({ type, items }) => type === "npc" && items.size > 2);
    const sheet = await gm.user.openSheet(npc);
    const usable = () =>
      [...sheet.querySelectorAll(".window-content :is(button, input, select, prose-mirror)")].filter(
        (control) => !obstacle(control),
      );
    const folds = usable().filter((control) => control.matches("[data-action=toggle]"));
    expect([pack.locked, folds.length > 2]).toEqual([true, true]);
    for (const fold of folds) await gm.user.click(fold);
    expect(
      usable()
        .filter((control) => !control.matches("[data-action=toggle], [data-action=rule]"))
        .map(nameOf),
    ).toEqual(["Export as text", "Print"]);
    await expect(gm.user.click(sheet, "Roll", SHIFT)).rejects.toThrow("disabled");
    await gm.user.click(sheet, /^Close/);
    expect([table.stats.writes, gm.user.notices()]).toEqual([0, []]);
  });

  test("a Feat's odd name is literal in sheet, dialog, card, tooltip and macro, and its description formatted", async () => {
    const { player1 } = await openParty(core, "player1");
    const { user, document } = player1;
    const item = await user.openSheet(itemOf(player1, "Cat's Landing"));
    await user.fill(item, "Name", ODD);
    await user.fill(item.querySelector("prose-mirror"), undefined, "<p>Est. <em>1805</em></p>");
    const sheet = await sheetOf(player1);
    await user.click(sheet, `More about ${ODD}`);
    await user.click(rowOf(player1, sheet, ODD), "Post to chat");
    for (const place of [rowOf(player1, sheet, ODD), user.lastCard()]) {
      expect([user.text(place), place.querySelector("em").textContent]).toEqual([expect.stringContaining(ODD), "1805"]);
    }
    await user.drag(rowOf(player1, sheet, ODD), SLOT);
    expect([player1.game.macros.contents[0].name, (await user.tooltip(SLOT)).textContent]).toEqual([ODD, ODD]);
    await user.click(SLOT);
    expect(user.text(user.window("Roll for"))).toContain(ODD);
    await user.click(user.window("Roll for"), "Roll");
    expect([user.text(user.lastCard()), dramaOf(player1)]).toEqual([expect.stringContaining(ODD), 24]);

    await dialogFor(player1, `Roll with ${ODD}`);
    await editing(player1);
    // Foundry reads any tooltip but `data-tooltip-text` as markup.
    const unsafe = '.inline-roll, [data-tooltip*="Smith"], [data-tooltip-html*="Smith"]';
    const bold = [...document.querySelectorAll("b")].filter(({ textContent }) => textContent === "v1.5");
    expect([...bold, ...document.querySelectorAll(unsafe)]).toEqual([]);
  });
});
