// What Foundry's users and modules expect of any system's sheets, windows and cards.
import { expect, test } from "vitest";
import { cardText, done, editing, itemOf, MARA, offers, press, rollFor, sheetOf } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";

onBothCores("conventions", (core) => {
  test("a module's render hook sees the filled card, and what it adds stays as the card changes", async () => {
    const { table } = await openParty(core);
    const seen = [];
    // A module's plain script runs before the system's code, so its listener is added first.
    const before = ({ Hooks }) =>
      Hooks.on("renderChatMessageHTML", (_message, html) => {
        seen.push(html.querySelector(".message-content").textContent);
        for (const place of [".message-content", ".sf-card", ".sf-card-body", ".sf-card-foot"])
          html.querySelector(place)?.insertAdjacentHTML("afterbegin", `<p class="added"><b>${place}</b></p>`);
      });
    const gm = await seat(table, "gm", { before });
    const player2 = await seat(table, "player2", { before });
    seen.length = 0;
    const message = await rollFor(gm, { skill: "Knife", visibility: "gm" }, [1, 4, 3]);
    const added = () => Array.from(gm.user.card(message).querySelectorAll(".added"), (node) => node.textContent);
    expect(seen.map((text) => /Knife.*Total/s.test(text)).sort()).toEqual([false, true]);
    expect(player2.user.card(message).outerHTML).not.toContain("Knife");

    await press(gm, message, "+1 Fortune");
    expect(cardText(gm, message)).toContain("No Fortune");
    await press(gm, message, "Undo");
    expect(offers(gm, message, "+1 Fortune")).toBe(false);
    expect(added()).toEqual([".message-content", ".sf-card", ".sf-card-body", ".sf-card-foot"]);
  });

  test("a dropped folder adds every item that the sheet takes, also from its subfolders and from a compendium", async () => {
    const { gm } = await openParty(core, "gm");
    const { Folder, Item } = gm.window;
    const kit = await Folder.create({ name: "Kit", type: "Item" });
    const pouch = await Folder.create({ name: "Pouch", type: "Item", folder: kit.id });
    await Item.createDocuments([
      { type: "stuff", name: "Rope", folder: kit.id },
      { type: "attack", name: "Bite", folder: kit.id },
      { type: "skill", name: "Knots", folder: pouch.id },
    ]);
    const sheet = await sheetOf(gm);
    await gm.user.drag(kit, sheet);
    expect(["Rope", "Knots", "Bite"].map((name) => !!itemOf(gm, name))).toEqual([true, true, false]);
    expect(gm.user.notices()).toEqual([expect.stringContaining("Bite")]);

    const pack = gm.game.packs.find(({ documentName, folders }) => documentName === "Item" && folders.size);
    const packed = pack.folders.find(({ contents }) => contents.length > 1);
    await done(gm, gm.actor(MARA).sheet._onDropFolder(null, packed));
    expect(packed.contents.filter(({ name }) => !itemOf(gm, name))).toEqual([]);
  });

  test("a description's inline rolls read the document's roll data", async () => {
    const { gm } = await openParty(core, "gm");
    gm.actor(MARA).getRollData = () => ({ luck: 7 });
    await done(gm, gm.actor(MARA).update({ "system.description": "<p>[[@luck + 1]]</p>" }));
    expect((await sheetOf(gm)).querySelector(".inline-roll").textContent).toBe("8");
  });

  test("an item's description reads its own fields on its actor's sheet and in the chat", async () => {
    const { player1 } = await openParty(core, "player1");
    const description = "<p>[[/r 10 + @item.level]]{Leap} for [[@item.level * 3]] feet.</p>";
    await done(player1, itemOf(player1, "Cat's Landing").update({ "system.description": description }));
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "More about Cat's Landing");
    await player1.user.click(sheet, "Post to chat");
    for (const place of [sheet, player1.user.lastCard()]) {
      expect(player1.user.text(place)).toContain("for 6 feet");
      await done(player1, place.querySelector(".inline-roll").click());
      expect(player1.game.messages.contents.at(-1).rolls[0].total).toBe(12);
    }
  });

  test("closing the GM's table leaves open the sheet that was opened from it", async () => {
    const { gm } = await openParty(core, "gm");
    const table = await done(gm, gm.game.fortune.openTable());
    await gm.user.click(table, new RegExp(`^Open.*${MARA}`));
    await gm.user.click(table, "Close Window");
    expect(gm.user.windows()).toEqual([expect.stringContaining(MARA)]);
  });

  test("core's formGroup helper makes a schema field editable, with nothing but the template changed", async () => {
    const { gm } = await openParty(core, "gm");
    const knife = itemOf(gm, "Knife");
    const context = await knife.sheet._prepareContext({});
    const template = gm.window.Handlebars.compile(
      '{{formGroup fields.level value=source.level localize=true rootId=rootId label="Fresh"}}',
    );
    const body = (await gm.user.openSheet(knife)).querySelector(".sf-scroll");
    body.innerHTML = template(context);
    expect(gm.user.find(body, "Fresh").value).toBe(String(knife.system.level));
    await gm.user.fill(body, "Fresh", 9);
    expect(knife.system.level).toBe(9);
  });

  test("a sheet follows a change between Limited and Owner while it is open", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const sheet = await editing(player1);
    for (const level of [1, 3]) {
      await done(gm, gm.actor(MARA).update({ ownership: { default: 0, [player1.game.user.id]: level } }));
      expect([sheet.innerHTML.includes("Knife"), !!sheet.querySelector(".sf-limited")]).toEqual([level > 1, level < 3]);
    }
  });
});
