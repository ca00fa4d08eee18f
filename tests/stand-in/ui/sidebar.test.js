import { describe, expect, test } from "vitest";
import { CORES } from "../table.js";
import { fixtureTable } from "./fixture/table.js";
import { person } from "./person.js";

describe.each(CORES)("the sidebar on v%i", (core) => {
  test("chat passes text on v13 and markup on v14, and masks a private roll", async () => {
    const { table, gm, p } = await fixtureTable(core);
    const other = person(await table.join("player1"));
    const heard = [];
    gm.Hooks.on("chatMessage", (_log, text) => void heard.push(text));
    await p.choose("#chat", "Roll visibility", "Private GM Roll");
    gm.dice(6, 5);
    await p.say("/r 2d6");
    expect(heard).toEqual([core === 14 ? "<p>/r 2d6</p>" : "/r 2d6"]);
    expect(p.text(p.lastCard())).toContain("11");
    expect(other.text(other.lastCard())).toContain("privately rolled");
    expect(other.text(other.lastCard())).not.toMatch(/11|2d6/);
    await p.say("/nonsense");
    expect(p.notices()).toEqual(["/nonsense is not a valid chat message command."]);
  });

  test("a message's three copies change and go together", async () => {
    const { table, gm, p } = await fixtureTable(core);
    await p.click("#sidebar-tabs", "Pop out this tab");
    await p.tab("Actors");
    const message = await gm.ChatMessage.create({ content: "First" });
    await table.settle();
    await message.update({ content: "Second" });
    await table.settle();
    const copies = () => [...gm.document.querySelectorAll(".message-content")].map((node) => node.textContent);
    expect(copies()).toEqual(["Second", "Second", "Second"]);
    await p.click(p.card(message), "Delete Message");
    expect(copies()).toEqual([]);
  });

  test("the log opens on the last 100 messages", async () => {
    const { table, gm } = await fixtureTable(core);
    await gm.ChatMessage.createDocuments(Array.from({ length: 120 }, (_, n) => ({ content: `${n}` })));
    const late = await table.join("player1");
    const shown = () =>
      [...late.document.querySelectorAll("#chat .message-content")].map((node) => Number(node.textContent));
    expect(shown()).toEqual(Array.from({ length: 100 }, (_, n) => n + 20));
    await late.ui.chat.renderBatch(100);
    expect(shown()).toEqual(Array.from({ length: 120 }, (_, n) => n));
  });

  test("the GM creates, assigns, duplicates and deletes an actor", async () => {
    const { gm, p } = await fixtureTable(core);
    const list = await p.tab("Actors");
    await p.click(list, "Create Actor");
    await p.fill(p.window("Create Actor"), "Name", "Cy");
    await p.click(p.window("Create Actor"), "Create Actor");
    expect(p.windows()).toEqual(["Hero: Cy"]);
    await p.menu(p.find(list, "Cy"), "Assign to Player");
    await p.choose(p.window("Assign to Player"), "Player", "Player 2");
    await p.click(p.window("Assign to Player"), "Assign");
    expect(gm.game.users.getName("Player 2").character.name).toBe("Cy");
    await p.menu(p.find(list, "Ada"), "Duplicate");
    await p.menu(p.find(list, "Ada"), "Delete");
    await p.click(p.window("Delete Actor"), "Yes");
    expect(gm.game.actors.map(({ name }) => name)).toEqual(["Cy", "Ada (Copy)"]);
  });

  test("a token is placed, targeted, hurt and taken through a combat", async () => {
    const { table, gm, hero, p } = await fixtureTable(core);
    const player = person(await table.join("player1"));
    await p.drag(hero, "#board");
    await p.click("#board", "Target Ada");
    await p.fill("#board", "Ada: health", "-2");
    expect([...gm.game.user.targets][0].actor.system.health.value).toBe(3);
    await p.click("#board", "Toggle combat for Ada");
    gm.dice({ faces: 20 }, 17);
    for (const name of ["Roll Initiative", "Begin Combat", "Next Round"]) await p.click("#combat", name);
    expect(player.text("#combat")).toMatch(/Round 2.*Ada.*17/);
    await p.click("#combat", "Mark Defeated");
    expect(gm.document.querySelectorAll("#board .token-effects img")).toHaveLength(1);
    await p.click("#combat", "Toggle Visibility");
    expect(player.text("#combat")).not.toContain("Ada");
    await p.click("#combat", "End Combat");
    await p.click(".dialog", "Yes");
    expect(player.text("#combat")).toBe("No Encounter");
  });

  test("a link opens a journal at its page, and a table draws", async () => {
    const { gm, p } = await fixtureTable(core);
    const pages = ["One", "Two"].map((name) => ({ name, type: "text", text: { content: `<p>Page ${name}</p>` } }));
    const journal = await gm.JournalEntry.create({ name: "Book", pages });
    await p.say(`@UUID[${journal.pages.contents[1].uuid}]{Read}`);
    await p.click(p.lastCard(), "Read");
    expect(p.text(p.window("Book"))).toContain("Page Two");
    await p.click(p.window("Book"), "One");
    expect(p.text(p.window("Book"))).toContain("Page One");
    const results = [{ type: "text", range: [1, 6], description: "Rain" }];
    await p.click(
      await p.openSheet(await gm.RollTable.create({ name: "Sky", formula: "1d6", results })),
      "Draw Result",
    );
    expect(p.text(p.lastCard())).toContain("Rain");
  });

  test("a pack opens, its entries import, and its sheets are read-only while it is locked", async () => {
    const { gm, p } = await fixtureTable(core);
    const { CompendiumCollection } = gm.foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ name: "heroes", label: "Heroes", type: "Actor" });
    await gm.Actor.create({ name: "Dee", type: "hero" }, { pack: pack.collection });
    await pack.configure({ locked: true });
    await p.click(await p.tab("Compendium Packs"), "Heroes");
    await p.click(p.window("Heroes"), "Dee");
    expect(p.find(p.window("Hero: Dee"), "Name").disabled).toBe(true);
    await p.click(p.window("Heroes"), "Import Dee");
    expect(gm.game.actors.map(({ name }) => name)).toEqual(["Ada", "Dee"]);
  });

  test("an adventure imports from its sheet", async () => {
    const { gm, p } = await fixtureTable(core);
    const { CompendiumCollection } = gm.foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ name: "tales", label: "Tales", type: "Adventure" });
    const actors = [{ _id: "a".repeat(16), name: "Eve", type: "hero" }];
    const adventure = await gm.Adventure.create({ name: "Tale", actors }, { pack: pack.collection });
    await p.click(await p.openSheet(adventure), "Import Adventure");
    expect(p.has("#actors", "Eve")).toBe(true);
  });

  test("the hotbar, keybindings, settings and tours act", async () => {
    const { gm, hero, p } = await fixtureTable(core);
    await p.drag(hero, '#hotbar [data-slot="2"]');
    await p.press("2");
    expect(p.windows()).toEqual(["Hero: Ada"]);
    await p.press("w", { shiftKey: true });
    expect(p.notices()).toEqual(["Waved"]);
    const steps = [{ id: "bar", selector: "#hotbar", title: "Bar", content: "Macros live here." }];
    const tour = new gm.foundry.nue.Tour({ title: "Look round", display: true, steps });
    gm.game.tours.register("small-fortune", "round", tour);
    const settings = await p.tab("Settings");
    await p.check(settings, "Loud");
    expect(gm.game.settings.get("small-fortune", "loud")).toBe(true);
    await p.click(settings, "Look round");
    await p.click(".tour", "Finish");
    expect(tour.status).toBe("completed");
  });
});
