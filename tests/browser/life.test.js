import { afterAll, beforeAll, expect, test } from "vitest";
import { LEGAL } from "../flows/legal-character.js";
import { axe, openPreview } from "./harness.js";
import { tabTo } from "./keyboard.js";

let preview;
beforeAll(async () => (preview = await openPreview()));
afterAll(() => preview.close());

async function enter(page, control, text = "") {
  await tabTo(page, control);
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
  await preview.settle();
}

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const openSheet = (page, name) =>
  page.evaluate((it) => void game.actors.getName(it).sheet.render({ force: true }), name);

test("a legal character is made by keyboard, plays, takes Downtime and improves", async () => {
  const gm = await preview.seat("gm", { sheet: "none" });
  const player = await preview.seat("player1", { sheet: "none" });
  await gm.evaluate(
    async () => void (await Actor.create({ type: "character", name: "Ada", ownership: { default: 3 } })),
  );
  await preview.settle();
  await openSheet(player, "Ada");
  const sheet = player.locator(".sf-sheet");
  for (const [type, entries] of Object.entries(LEGAL)) {
    for (const entry of entries) await enter(player, sheet.getByLabel(`New ${type}`, { exact: true }), entry);
  }
  expect(await axe(player, ".sf-stage")).toEqual([]);
  await enter(player, button(sheet, "Finish creation"));
  for (let level = 3; level <= 8; level++) await enter(player, button(sheet, `Buy level ${level} of Feint`));
  await enter(player, button(sheet, "Back to the sheet"));

  await gm.evaluate(() => void game.fortune.openTable());
  await enter(gm, button(gm, "Start play"));
  expect(await axe(gm, "#small-fortune-session")).toEqual([]);
  await enter(gm, button(gm.locator("#small-fortune-session"), "Start play"));

  await player.evaluate(() => standIn.dice(4, 3, 3));
  await enter(player, button(sheet, "Roll Statutes"));
  await enter(player, button(player.locator(".sf-roll"), "Roll"));

  await enter(gm, button(gm.locator(".sf-window"), "Downtime"));
  expect(await axe(gm, "#small-fortune-downtime")).toEqual([]);
  await enter(gm, button(gm, "Take Downtime"));

  await enter(player, button(sheet, "Spend points"));
  expect(await sheet.innerText()).toContain("Statutes: good, on 3 dice");
  expect(await axe(player, ".sf-sheet")).toEqual([]);
  await enter(player, sheet.getByLabel("New specialty for Statutes"), "contracts");
  const text = await gm.evaluate(() => game.fortune.exportCharacter(game.actors.getName("Ada")));
  expect(text).toContain("Statutes 2 (contracts)");
  expect(text).toContain("Feint 8");
  expect(text).not.toContain("Development Points");
  await Promise.all([gm.close(), player.close()]);
});

test("nothing under Waiting or in the party moves under the GM's pointer", async () => {
  const gm = await preview.seat("gm", { sheet: "none" });
  const player = await preview.seat("player1", { sheet: "none" });
  async function ask(harmful) {
    await player.evaluate(
      (it) => game.fortune.roll(game.user.character, { harmful: it, dialog: false }).then(Boolean),
      harmful,
    );
    await preview.settle();
  }
  await gm.evaluate(() => void game.fortune.openTable());
  const table = gm.locator("#small-fortune-table");
  const grant = (trait) => table.locator(".sf-pending li", { hasText: trait }).locator("[data-action=grant]");
  await ask("Light-footed");
  const first = await grant("Light-footed").boundingBox();
  await ask("Known to the Watch");
  const second = await grant("Known to the Watch").boundingBox();
  expect(await grant("Light-footed").boundingBox()).toEqual(first);
  await grant("Light-footed").click();
  await preview.settle();
  expect(await grant("Known to the Watch").boundingBox()).toEqual(second);

  const trait = table.getByLabel("Award for harm: Cannot resist a dare");
  await trait.hover();
  await grant("Light-footed").waitFor({ state: "detached" });
  const place = await trait.boundingBox();
  await trait.click();
  await preview.settle();
  expect(await trait.boundingBox()).toEqual(place);
  expect(await axe(gm, "#small-fortune-table")).toEqual([]);
  await Promise.all([gm.close(), player.close()]);
});

test("a crowded character from a file prints on one page, and Downtime's button stays in reach", async () => {
  const gm = await preview.seat("gm", { sheet: "none" });
  const many = (word, count, tail = "") =>
    Array.from({ length: count }, (_, at) => `${word} no.${at}x${tail}`).join(", ");
  const lists = [`Skills: ${many("Skill", 30, " 4 (one, two)")}`, `Feats: ${many("Feat", 20, " 3")}`];
  const text = ["Name: Crowd", `Traits: ${many("Trait", 12)}`, ...lists, `Stuff: ${many("Thing", 15, " 2")}`].join(
    "\r\n",
  );
  await gm.evaluate(() => void game.fortune.openTable());
  await button(gm, "Import").click();
  await gm
    .getByLabel("Open a file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await button(gm, "Create 1 actor").waitFor();
  expect(await axe(gm, "#small-fortune-import")).toEqual([]);
  await button(gm, "Create 1 actor").click();
  await preview.settle();

  await gm.addStyleTag({ content: "html { font-size: 24px }" });
  await button(gm.locator(".sf-window"), "Downtime").click();
  await button(gm, "Take Downtime").click();
  await preview.settle();

  await openSheet(gm, "Crowd");
  await button(gm, "Print").click();
  const main = gm.frameLocator(".sf-print-frame").locator("main[style]");
  const html = await main.evaluate((page) => page.ownerDocument.documentElement.outerHTML);
  expect(html).toContain("Skill no.29x");
  await gm.setContent(`<!doctype html><link rel="icon" href="data:,">${html}`);
  expect(await axe(gm, "main")).toEqual([]);
  for (const format of ["A4", "Letter"]) {
    const pdf = await gm.pdf({ format });
    expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
  }
});
