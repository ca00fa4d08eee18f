import { expect, test } from "vitest";
import { nameOf, obstacle } from "../../stand-in/ui/accessible.js";
import { cardText, dialogFor, done, dramaOf, hit, itemOf, lastMessage, MARA, offers, press } from "../moves.js";
import { rollFor, sheetOf, SHIFT, woundsOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const TELLTALE = /Superior|Total|Fortune Die|Good Fortune|Improve|data-face|Cat's Landing|<button[^>]*sf-/;
const markup = (client, message) => client.user.card(message)?.outerHTML ?? "";

/** Presses every enabled button of a sheet, including those that unfolding reveals. */
async function pressEverything({ user }, sheet) {
  const pressed = new Set();
  const next = () =>
    [...sheet.querySelectorAll(".window-content button")].find(
      (button) => !obstacle(button) && !pressed.has(nameOf(button)),
    );
  for (let button = next(); button; button = next()) {
    pressed.add(nameOf(button));
    await user.click(button, undefined, SHIFT);
  }
  return pressed;
}

onBothCores("privacy", (core) => {
  test.each([
    ["Everyone sees it", ["gm", "player1", "player2"]],
    ["Private", ["gm", "player1"]],
    ["Blind", ["gm"]],
    ["Only me", ["player1"]],
  ])("a roll made as %j reaches only %j, in the markup too", async (visibility, entitled) => {
    const seats = ["gm", "player1", "player2"];
    const party = await openParty(core, ...seats);
    const { player1 } = party;
    const dialog = await dialogFor(player1, "Roll with Cat's Landing");
    await player1.user.choose(dialog, "Skill", "Knife");
    await player1.user.choose(dialog, "Who sees the roll", visibility);
    player1.dice(6, 5, 4, 2, 6, 3);
    await player1.user.click(dialog, "Roll");
    const message = lastMessage(player1);
    const told = () => seats.filter((name) => TELLTALE.test(markup(party[name], message)));
    expect(told()).toEqual(entitled);
    await press(party[entitled[0]], message, "+1 Fortune");
    for (const name of seats) await party[name].reload();
    expect(told()).toEqual(entitled);
  });

  test("a quick roll follows the chat box's mode", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await gm.game.settings.set("core", ...(core === 13 ? ["rollMode", "gmroll"] : ["messageMode", "gm"]));
    await gm.user.click(await sheetOf(gm, "Dockside Thug"), "Roll", SHIFT);
    expect([gm, player1].map((client) => TELLTALE.test(markup(client, lastMessage(gm))))).toEqual([true, false]);
  });

  test("a blind roll cannot be improved by its player, and is not asked of their own dice", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    player1.typeDice([2, 2]);
    const message = await rollFor(player1, { visibility: "blind" }, [5, 5]);
    expect(cardText(gm)).toContain("Total 10");
    await expect(player1.game.fortune.improveFortune(message)).rejects.toThrow("may not see");
    expect(dramaOf(gm)).toBe(24);
  });

  test("players do not hear what befalls an NPC that they cannot see", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await hit(gm, 3, {}, "Dockside Thug");
    await done(gm, gm.game.fortune.awardDrama(gm.actor("Dockside Thug"), 2, "Ambush"));
    expect(player1.document.querySelector("#chat").innerHTML).not.toMatch(/Thug|Ambush/);
  });

  test("an Observer can press everything on a sheet and change nothing", async () => {
    const { table, gm, player2 } = await openParty(core, "gm", "player2");
    await press(gm, await hit(gm, 2), "Take it");
    const sheet = await sheetOf(player2);
    table.stats.reset();
    expect(await pressEverything(player2, sheet)).toContain("More about Pip the Ferret");
    expect(
      [...sheet.querySelectorAll(".window-content :is(input, select)")].filter((field) => !obstacle(field)),
    ).toEqual([]);
    await player2.user.drag(itemOf(player2, "Sword", "Sir Aldous Crane"), sheet);
    expect(table.stats.writes).toBe(0);
  });

  test("someone who loses ownership loses the open dialog and the waiting hit", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const [message, dialog] = [await hit(gm, 3), await dialogFor(player1, "Roll with Cat's Landing")];
    await done(gm, gm.actor(MARA).update({ [`ownership.${player1.game.user.id}`]: 2 }));
    expect(offers(player1, message, "Take it")).toBe(false);
    if (dialog.isConnected) await player1.user.click(dialog, "Roll");
    expect([lastMessage(gm).id, woundsOf(gm)]).toEqual([message.id, []]);
  });

  test("Limited shows a name, a portrait and the public description, and nothing else", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const description = '<p>Tall and tired.</p><section class="secret"><p>A spy.</p></section>';
    await done(gm, gm.actor("Captain Harrow").update({ "system.description": description }));
    const sheet = await sheetOf(player1, "Captain Harrow");
    const content = sheet.querySelector(".window-content");
    expect(player1.user.text(content)).toBe("Captain Harrow Tall and tired.");
    expect(content.querySelector("img").getAttribute("src")).toBe(gm.actor("Captain Harrow").img);
    expect(sheet.outerHTML).not.toMatch(/Viscount|spy|Sabre|Cut Them Off|Drama|Trivial|Commander/);
  });

  test("the GM's notes on a Connection stay out of its owner's sheets and posts", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const system = { description: "<p>A friend.</p>", gmNotes: "<p>A traitor.</p>" };
    await gm.user.drag(await gm.Item.create({ type: "connection", name: "Silas", system }), await sheetOf(gm));
    await done(gm, gm.actor(MARA).update({ "system.gmNotes": system.gmNotes }));
    await player1.user.click(await sheetOf(player1), "More about Silas");
    await player1.user.openSheet(itemOf(player1, "Silas"));
    const gmSheet = await gm.user.openSheet(itemOf(gm, "Silas"));
    expect(gm.user.text(gmSheet)).toContain("A traitor");
    await gm.user.click(gmSheet, "Post to chat");
    expect(cardText(player1)).toContain("A friend");
    expect(player1.document.body.innerHTML + JSON.stringify(lastMessage(player1))).not.toContain("traitor");
  });
});
