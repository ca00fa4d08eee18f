import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { axe, openPreview } from "./harness.js";

const { packs } = JSON.parse(readFileSync("dist/system.json", "utf8"));

async function emptyWorld() {
  const preview = await openPreview({ empty: true });
  onTestFinished(() => preview.close());
  return preview;
}

const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
const windowOf = (page, title) =>
  page.locator(".application", { has: page.locator(".window-title", { hasText: title }) });
const chat = (page) => page.locator("#chat");

test.each([13, 14])("a newcomer goes from an empty world to a roll and a won fight on v%i", async (core) => {
  const preview = await emptyWorld();
  const gm = await preview.seat("gm", { core });
  const player = await preview.seat("player1", { core, theme: "dark" });
  let clicks = 0;
  async function click(target) {
    await target.click();
    clicks += 1;
    await preview.settle();
  }
  const force = (page, ...faces) => page.evaluate((all) => standIn.dice(...all), faces);

  await click(button(chat(gm), "Import the adventure"));
  const story = windowOf(gm, "The Dead Letter");
  await story.getByRole("heading", { name: "Before You Begin" }).waitFor();
  expect(await axe(gm, ".sf-welcome")).toEqual([]);
  await click(button(chat(gm), "Give each player a character"));
  await click(button(chat(player), "Open Odile Marsh"));
  expect(await axe(player, ".sf-welcome")).toEqual([]);
  await click(button(player, "Roll Observation"));
  await force(player, 4, 5, 5, 2, 2, 2);
  await click(button(windowOf(player, "Roll for Odile Marsh"), "Roll"));
  await chat(gm).locator(".sf-rank", { hasText: "Excellent" }).waitFor();
  expect(clicks, "clicks to the first roll").toBe(5);

  await click(button(story, "3. The Causeway"));
  await click(story.getByText("Start the Causeway Fight"));
  await click(player.locator("#sidebar").getByLabel("Combat", { exact: true }).first());
  await click(button(player, /^Choose for Odile Marsh/));
  const declare = windowOf(player, "Next exchange: Odile Marsh");
  const skill = declare.getByRole("combobox", { name: "Skill", exact: true });
  await skill.selectOption(await skill.locator("option", { hasText: "Swordplay" }).getAttribute("value"));
  clicks += 2; // One opens the list and one picks from it.
  await force(player, 4, 4, 4, 4);
  await click(button(declare, "Ready"));
  await force(gm, 3, 3, 3, 2);
  await click(button(gm, "Resolve Round"));
  await player.locator("#combat").getByText("Odile Marsh has Advantage").waitFor();
  expect(clicks, "clicks to the end of the first round").toBe(13);

  await force(player, 4, 4, 4, 4);
  await click(button(player, "Ready: Odile Marsh"));
  await force(gm, 3, 3, 3, 2);
  await click(button(gm, "Resolve Round"));
  await gm.locator("#combat").getByText("Quit", { exact: true }).waitFor();
  expect(clicks, "clicks to win").toBe(15);
});

test("every pack opens, and so do its journals' pages and a document of each other kind", async () => {
  const preview = await emptyWorld();
  const gm = await preview.seat("gm");
  await gm.locator("#sidebar").getByLabel("Compendium Packs").first().click();
  const close = async (window) => {
    await button(window, "Close Window").click();
    await window.waitFor({ state: "detached" });
  };

  for (const { name, label, type } of packs) {
    await button(gm.locator("#compendium"), label).click();
    const list = gm.locator(`#compendium-small-fortune_${name}`);
    const entries = list.locator(".entry-name");
    await entries.first().waitFor();
    const opened = type === "JournalEntry" ? await entries.all() : [entries.first()];
    for (const entry of opened) {
      await entry.click();
      const sheet = gm.locator(".application.sheet");
      await expect.poll(async () => (await sheet.locator(".window-content").innerText()).length).toBeGreaterThan(40);
      for (const page of await sheet.locator("nav .entry-name").all()) {
        await page.click();
        await sheet
          .getByRole("heading", { name: await page.innerText(), exact: true })
          .first()
          .waitFor();
        expect(await sheet.locator(".broken").count()).toBe(0);
      }
      if (type === "RollTable") await button(sheet, "Draw Result").click();
      await close(sheet);
    }
    await close(list);
  }
  expect(await chat(gm).locator(".table-results li").count()).toBe(1);
});
