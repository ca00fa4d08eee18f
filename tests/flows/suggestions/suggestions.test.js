import { expect, test } from "vitest";
import { openTool } from "../life.js";
import { onBothCores, openParty } from "../party.js";

const SECRET = '<p>Sharp.</p><section class="secret" id="s"><p>Cursed.</p></section>';

async function openCreation(core) {
  const { gm, player1, table } = await openParty(core, "gm", "player1");
  const shop = await gm.window.Folder.create({ type: "Item", name: "Shop" });
  const vault = await gm.window.Folder.create({ type: "Item", name: "Vault", folder: shop.id });
  await gm.window.Item.createDocuments([
    { type: "stuff", name: "Axe", folder: shop.id, system: { description: SECRET, gmNotes: "<p>Stolen.</p>" } },
    { type: "stuff", name: "Crown", folder: vault.id, system: { description: "<p>The murder weapon.</p>" } },
    { type: "stuff", name: "Zither", ownership: { default: 2 } },
  ]);
  await gm.Actor.create({ type: "character", name: "Ada", ownership: { default: 3 } });
  await table.settle();
  const sheet = await player1.user.openSheet(player1.actor("Ada"));
  const suggested = (type) => {
    const id = player1.user.find(sheet, `New ${type}`).getAttribute("list");
    return [...sheet.querySelectorAll(`datalist[id="${id}"] option`)].map(({ value }) => value);
  };
  const share = async (choices) => {
    await gm.game.settings.set("small-fortune", "suggestionSources", choices);
    await table.settle();
  };
  return { gm, player1, table, sheet, shop, suggested, share };
}

async function add({ user }, sheet, text) {
  await user.type(sheet, "New Stuff", text);
  await user.press("Enter");
}

onBothCores("suggestions", (core) => {
  test("are sorted, and follow the folders and genre sets that the GM shares", async () => {
    const { gm, table, suggested } = await openCreation(core);
    const own = () => suggested("Stuff").filter((name) => ["Axe", "Crown", "Zither"].includes(name));
    expect(own()).toEqual(["Zither"]);
    expect(suggested("Skill")).toEqual(suggested("Skill").toSorted((a, b) => a.localeCompare(b)));
    expect(suggested("Skill")).toEqual(expect.arrayContaining(["Swordplay", "Burglary"]));

    const window = await openTool(gm, "Campaign", "Campaign");
    await gm.user.click(window, "Your lists");
    await gm.user.check(window, "Shop");
    await gm.user.check(window, "Items that every player can see", false);
    await gm.user.click(window, "Only this set: Light-Hearted Gaslight");
    await table.settle();
    expect(own()).toEqual(["Axe"]);
    expect(["Swordplay", "Burglary"].map((name) => suggested("Skill").includes(name))).toEqual([false, true]);
  });

  test("can be searched by name or description, and added at a click", async () => {
    const { player1, sheet, shop, share } = await openCreation(core);
    await share({ [`folder:${shop.id}`]: true });
    const { user } = player1;
    await user.click(sheet, "Browse suggested Stuff");
    const window = user.window("Stuff for Ada");
    expect(window.innerHTML).not.toMatch(/Cursed|Stolen|Crown/);
    await user.type(window, "Search names and descriptions", "SHARP ax");
    expect([...window.querySelectorAll("li b")].map(({ textContent }) => textContent)).toEqual(["Axe"]);
    await Promise.all([1, 2].map(() => user.click(window, "Add Axe")));
    const added = player1.actor("Ada").items.map(({ name, system }) => [name, system.level, system.description]);
    expect(added).toEqual([["Axe", 1, "<p>Sharp.</p>"]]);
    expect(user.find(window, "Added: Axe").disabled).toBe(true);
  });

  test("bring their public description and nothing else, whoever types them", async () => {
    const { gm, player1, table, sheet, shop, share } = await openCreation(core);
    const ownership = { PLAYER: "NONE", ASSISTANT: "OWNER" };
    const { CompendiumCollection } = gm.window.foundry.documents.collections;
    const pack = await CompendiumCollection.createCompendium({ type: "Item", label: "Plot", ownership });
    const dagger = { type: "stuff", name: "Dagger of Vex", system: { description: "<p>Poisoned.</p>" } };
    await gm.window.Item.create(dagger, { pack: pack.collection });
    await share({ [`folder:${shop.id}`]: true });

    await add(player1, sheet, "axe 2");
    const gmSheet = await gm.user.openSheet(gm.actor("Ada"));
    await gm.user.click(gmSheet.querySelector(".sf-head"), "Edit");
    await add(gm, gmSheet, "Crown 1; Dagger of Vex 1");
    await table.settle();
    expect(gm.actor("Ada").items.map(({ name, system }) => [name, system.description, system.gmNotes])).toEqual([
      ["Axe", "<p>Sharp.</p>", ""],
      ["Crown", "", ""],
      ["Dagger of Vex", "", ""],
    ]);
    expect(sheet.innerHTML).not.toMatch(/Cursed|Stolen|murder|Poisoned/);
  });
});
