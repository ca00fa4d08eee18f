import { afterAll, beforeAll, expect, test } from "vitest";
import { axe, openPreview } from "./harness.js";

let preview;
beforeAll(async () => (preview = await openPreview()));
afterAll(() => preview.close());

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test("print crosses out spent uses, and has an NPC's burn and quitting level", async () => {
  const gm = await preview.seat("gm", { sheet: "none" });
  await gm.evaluate(async () => {
    const text = "Thug (3 dice)\nFeats: Heave 3\nBurn: defense for attack\nQuits at: minor";
    const [thug] = await game.fortune.importCharacters(text);
    await game.fortune.roll(thug, { feats: { Heave: 2 }, dialog: false });
    await thug.sheet.render({ force: true });
  });
  await button(gm, "Print").click();
  const page = gm.frameLocator(".sf-print-frame").locator("main[style]");
  expect(await page.locator("header").textContent()).toMatch(/3 dice · [^:]+: Defense for Attack · [^:]+: Minor/);
  expect(await page.locator(".use").allTextContents()).toEqual(["", "×", "×"]);
  await gm.close();
});

test("a shared ship prints with its lists and track", async () => {
  const gm = await preview.seat("gm", { sheet: "none" });
  await gm.evaluate(async () => {
    const [ship] = await game.fortune.importCharacters("Name: Heron\nType: ship\nTrack: custom\nStuff: Cannon 2");
    await ship.sheet.render({ force: true });
  });
  await button(gm, "Print").click();
  const page = gm.frameLocator(".sf-print-frame").locator("main[style]");
  expect(await page.locator(".lists").textContent()).toMatch(/^\s*Stuff\s*2\s*Cannon\s*$/);
  expect(await page.locator(".track .box").count()).toBe(11);
  await gm.close();
});

test("answering a question of the import preview moves none of the answers", async () => {
  const gm = await preview.seat("gm", { sheet: "none" });
  await gm.evaluate(() => void game.fortune.openTable());
  await button(gm, "Import").click();
  await gm.getByLabel("Stat blocks").fill("Name: Tom\nConnections: Martha, my landlady (2)\nSkils: Law 2");
  const answers = gm.locator(".sf-readings button");
  await button(gm, "Create 1 actor as shown").waitFor();
  const places = () => answers.evaluateAll((all) => all.map((answer) => answer.getBoundingClientRect().toJSON()));
  const before = await places();
  expect(await axe(gm, "#small-fortune-import")).toEqual([]);
  await answers.nth(1).click();
  await button(gm.locator(".sf-questions"), "Skills").click();
  await button(gm, "Create 1 actor").waitFor();
  expect(await places()).toEqual(before);
  await gm.close();
});
