import { expect, test } from "vitest";
import { item, mara, openLife, undoButton } from "../life.js";
import { cardText, done, dramaOf, rowOf, setDrama, sheetOf, usesShown } from "../moves.js";
import { onBothCores } from "../party.js";

const GOAL = "Buy back the family shop";

onBothCores("Goals and Connections", (core) => {
  test("a Goal keeps its progress through compaction, is achieved, and makes room for the next", async () => {
    const { gm, player1, player2 } = await openLife(core, "player1", "player2");
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, `More about ${GOAL}`);
    await player1.user.type(sheet, "What happened?", "Found the deed");
    await player1.user.press("Enter");
    await gm.user.click(gm.user.lastCard(), /Grant/);
    for (let count = 0; count < 23; count++) {
      if (count % 11) await mara(gm).modifyTokenAttribute("drama", 1, true);
      else await done(gm, gm.game.fortune.startSession({ hours: 3 }));
    }
    expect(Object.values(mara(gm).system.ledger).some(({ reason }) => reason === "goal")).toBe(false);
    expect(player1.user.text(rowOf(player1, sheet, GOAL))).toMatch(/1 step made.*Found the deed/);
    const observed = await sheetOf(player2);
    await player2.user.click(observed, `More about ${GOAL}`);
    expect(observed.innerHTML).not.toContain("deed");

    expect(player1.user.has(sheet, "New Goal")).toBe(false);
    await player1.user.click(sheet, "Mark as achieved");
    expect(cardText(player2)).toContain(`Goal achieved ${GOAL}`);
    await gm.user.click(gm.user.lastCard(), /Grant/);
    await player1.user.type(sheet, "New Goal", "Keep it open");
    await player1.user.press("Enter");
    expect([item(gm, "Keep it open").type, player1.user.has(sheet, "New Goal"), dramaOf(gm)]).toEqual([
      "goal",
      false,
      25,
    ]);
    expect((await gm.game.fortune.recap()).text.content).toBe(`<p>At last, Mara Quill achieved a Goal: ${GOAL}.</p>`);
    await gm.user.click(await undoButton(gm, await sheetOf(gm), "Goal achieved"));
    expect([player1.user.has(sheet, `Claim progress: ${GOAL}`), dramaOf(gm)]).toEqual([true, 24]);
  });

  test("invoking a Connection asks what for, and costs nothing until it is answered", async () => {
    const { player1 } = await openLife(core, "player1");
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "Invoke The Lamplighters");
    await player1.user.press("Escape");
    expect(usesShown(player1, sheet, "The Lamplighters")).toBe(1);
    await player1.user.click(sheet, "Invoke The Lamplighters");
    await player1.user.type(player1.user.window("Connection"), "What for?", "Douse <i>Dock Street</i>");
    await player1.user.press("Enter");
    expect(cardText(player1)).toContain("The Lamplighters Douse <i>Dock Street</i> −1 use");
  });

  test("a dropped actor or journal page is linked, and shows only to those who may open it", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    const pages = [{ name: "On locks", type: "text" }];
    const journal = await gm.JournalEntry.create({ name: "Lore", ownership: { default: 2 }, pages });
    const [sheet, own] = [await sheetOf(gm), await sheetOf(player1)];
    await gm.user.drag(gm.actor("Dockside Thug"), rowOf(gm, sheet, "Old Tobin, fence"));
    await gm.user.drag(journal.pages.contents[0], rowOf(gm, sheet, "Father's Picks"));
    await gm.user.drag(journal, rowOf(gm, sheet, "Knife"));
    expect(gm.user.notices()).toEqual([expect.stringContaining("drop it on a Connection")]);
    expect(own.innerHTML).not.toContain("Thug");
    await player1.user.click(own, "Open On locks");
    await gm.user.click(sheet, "Open Dockside Thug");
    expect([player1.user.window(/Lore/), gm.user.window(/Dockside Thug/)].every(Boolean)).toBe(true);
    await player1.user.click(own, "More about Father's Picks");
    await player1.user.click(own, "Remove the link");
    expect(gm.user.has(sheet, "Open On locks")).toBe(false);
  });
});

onBothCores("a character's sheet and data", (core) => {
  test("rows show their icons and a Skill its dice, and formulas can name levels, in descriptions too", async () => {
    const { player1 } = await openLife(core, "player1");
    const description = "<p>[[@skills.burglary]] and [[@skills.fastTalk + @feats.catslanding + @drama.value]]</p>";
    await item(player1, "Burglary").update({ system: { description } });
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "More about Burglary");
    const row = rowOf(player1, sheet, "Burglary");
    expect([row.querySelector("img").getAttribute("src"), player1.user.text(sheet)]).toEqual([
      item(player1, "Burglary").img,
      expect.stringMatching(/6 dice.*4 and 28/),
    ]);
    const rolled = await new player1.Roll("1d1 + @skills.fast-talk + @dice", mara(player1).getRollData()).evaluate();
    expect(rolled.total).toBe(5);
  });

  test("a half-made character reopens with somewhere to type", async () => {
    const { gm } = await openLife(core);
    const ada = await gm.Actor.create({ type: "character", name: "Ada", items: [{ type: "skill", name: "Law" }] });
    await gm.user.type(await gm.user.openSheet(ada), "New Skill", "Swimming 1");
    await gm.user.press("Enter");
    expect(ada.items.map(({ name }) => name)).toEqual(["Law", "Swimming"]);
  });

  test("Drama can be changed on the coin or given with an actor's data, and what is refused rejects", async () => {
    const { gm } = await openLife(core);
    await setDrama(gm, "-1");
    const ada = await gm.Actor.create({ type: "character", name: "Ada", system: { drama: { value: 5 } } });
    expect([dramaOf(gm), dramaOf(gm, "Ada")]).toEqual([23, 5]);
    await gm.Actor.updateDocuments([{ _id: ada.id, "system.drama.value": 7 }]);
    await expect(ada.update({ "system.drama.value": -3 })).rejects.toThrow("Drama");
    expect(dramaOf(gm, "Ada")).toBe(7);
  });

  test("a name of more than 200 characters is refused, however it comes", async () => {
    const { gm, table } = await openLife(core);
    const name = "x".repeat(201);
    const attempts = [
      () => gm.Actor.create({ type: "character", name }),
      () => mara(gm).update({ name }),
      () => item(gm, "Knife").update({ name }),
      () => mara(gm).createEmbeddedDocuments("Item", [{ type: "skill", name }]),
    ];
    for (const attempt of attempts) await attempt().catch(() => {});
    expect([table.stats.writes, gm.user.notices().at(-1)]).toEqual([0, expect.stringContaining("200")]);
  });
});
