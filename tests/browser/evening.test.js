// Foundry's own chores in an evening of play, done from an empty world on the stand-in's screens alone.
import { afterAll, beforeAll, expect, test } from "vitest";
import { openPreview } from "./harness.js";

let preview;
beforeAll(async () => {
  preview = await openPreview({ empty: true });
});
afterAll(() => preview.close());

async function click(within, name, options) {
  await within.getByRole("button", { name, exact: true }).click(options);
  await preview.settle();
}

const cards = (page) => page.locator("#chat .message");

test("a GM hands out a character, places its token, hears a blind roll and clears the chat", async () => {
  const gm = await preview.seat("gm");
  const player = await preview.seat("player1");
  const onlooker = await preview.seat("player2");
  const row = gm.locator("#actors .entry", { hasText: "Ines Varga" });
  const dialog = gm.getByRole("dialog");
  async function choose(entry) {
    await row.click({ button: "right" });
    await gm.getByRole("menuitem", { name: entry }).click();
  }

  await click(gm, "Actors");
  await click(gm, "Create Actor");
  await gm.keyboard.type("Ines Varga\n");
  await click(gm, "Close Window");
  await choose("Assign to Player");
  await click(dialog, "Assign");
  await choose("Configure Ownership");
  await dialog.getByLabel("Player 2").selectOption("Observer");
  await click(dialog, "Save Changes");
  await row.dragTo(gm.locator("#board"));
  await preview.settle();
  const tokenButtons = (page) => page.locator("#board button:enabled").count();
  // Anyone who sees the sheet may open and target a token, and its owner may select it too.
  expect([await tokenButtons(player), await tokenButtons(onlooker)]).toEqual([3, 2]);

  await player.getByLabel("Roll visibility").selectOption("Blind GM Roll");
  await player.getByRole("textbox", { name: "Chat message" }).fill("/fortune 4 listen at the hull");
  await player.keyboard.press("Enter");
  await preview.settle();
  await click(gm.locator("#sidebar-tabs"), "Chat");
  expect(await cards(gm).last().innerText()).toMatch(/Ines Varga.*listen at the hull/s);
  expect(await cards(player).last().innerText()).toContain("The dice are hidden from you.");

  await gm.keyboard.press("Shift+G");
  await click(gm, "Request a roll");
  await click(gm, "Send request");
  await player.reload();
  await preview.settle();
  const prompt = player.getByRole("form", { name: "Your roll" });
  await prompt.getByRole("button", { name: "Roll for Ines Varga" }).click({ trial: true, timeout: 2000 });

  expect(await player.getByRole("button", { name: "Clear Chat Log" }).count()).toBe(0);
  const counts = () => Promise.all([gm, player].map((page) => cards(page).count()));
  await click(gm, "Clear Chat Log");
  await click(dialog, "No");
  expect(await counts()).toEqual([3, 3]);
  await click(gm, "Clear Chat Log");
  await click(dialog, "Yes");
  expect(await counts()).toEqual([0, 0]);
});
