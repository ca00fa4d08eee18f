import { afterAll, beforeAll, expect, test } from "vitest";
import { axe, openPreview } from "./harness.js";

let preview;
beforeAll(async () => {
  preview = await openPreview();
});
afterAll(() => preview.close());

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const lastRoll = (page) => page.evaluate(() => game.messages.contents.at(-1).system.thrown);
const titles = (page) => page.locator(".application .window-title").allTextContents();

async function click(locator) {
  await locator.click();
  await preview.settle();
}

async function detach(page, window) {
  await button(window, "Toggle Controls").click();
  const opened = page.waitForEvent("popup");
  await page.getByRole("menuitem", { name: "Detach" }).click();
  const popup = await opened;
  await popup.setViewportSize({ width: 900, height: 760 });
  await preview.settle();
  return popup;
}

test("a detached sheet rolls, edits, confirms and keeps its windows with it", async () => {
  const page = await preview.seat("player1", { core: 14 });
  const popup = await detach(page, page.locator(".sf-sheet"));
  const mara = (path) => page.evaluate((at) => foundry.utils.getProperty(game.user.character, at), path);

  await click(popup.getByRole("button", { name: /^Roll Burglary/ }));
  expect(await titles(page)).toEqual([]);
  await click(button(popup, "Harder"));
  await click(button(popup, "Roll"));
  expect(await lastRoll(page)).toMatchObject({ title: "Burglary", pool: 5 });

  // The second round works on an editor that was drawn after the sheet left the main window.
  const editor = popup.locator("prose-mirror").first();
  for (const dice of [7, 8]) {
    await editor.hover();
    await button(editor, "Edit").click();
    await editor.locator(".ProseMirror").fill(`Try @Roll[${dice}]`);
    await click(button(editor, "Save"));
    expect(await mara("system.description")).toContain(`@Roll[${dice}]`);
    await click(button(editor, `${dice} dice`));
    expect(await lastRoll(page)).toMatchObject({ pool: dice });
  }
  expect(await page.evaluate(() => game.messages.filter(({ type }) => type === "roll").length)).toBe(3);

  await click(popup.locator("[data-action=switchMode]"));
  await popup.getByLabel("Level of Knife").fill("3");
  await popup.keyboard.press("Enter");
  await click(button(popup, "Delete Appraisal"));
  expect(await titles(page)).toEqual([]);
  await click(button(popup, "Yes"));
  const skills = await page.evaluate(() => game.user.character.itemTypes.skill.map((skill) => skill.system.level));
  expect(skills).toEqual([4, 3, 2, 1]);

  await click(button(popup, "Open Knife"));
  await click(button(popup.locator(".sf-item-sheet"), "Add effect"));
  expect(await titles(popup)).toHaveLength(3);
  expect(await titles(page)).toEqual([]);
  await page.context().close();
});

test("a press counts when its detached window closes before the next frame", async () => {
  const page = await preview.seat("gm", { core: 14, sheet: "none" });
  const drama = () => page.evaluate(() => game.actors.getName("Mara Quill").system.drama.value);
  await page.evaluate(() => game.actors.getName("Mara Quill").sheet.render({ force: true }).then(Boolean));
  const before = await drama();
  await detach(page, page.locator(".sf-sheet"));
  await page.evaluate(() => {
    const { element } = game.actors.getName("Mara Quill").sheet;
    const popup = element.ownerDocument.defaultView;
    popup.requestAnimationFrame = () => 0;
    element.querySelector(".sf-drama [data-action=award]").click();
    popup.close();
  });
  await expect.poll(drama).toBe(before + 1);
  await page.context().close();
});

test("a link in a detached journal acts once, and asks in that window", async () => {
  const page = await preview.seat("gm", { core: 14, sheet: "none" });
  await page.evaluate(async () => {
    const content = "<p>@Roll[4] @Request[Knife; target=good] @Damage[minor] @Award[2] @Award[x]</p>";
    const journal = await JournalEntry.create({ name: "Notes", pages: [{ name: "Page", text: { content } }] });
    await journal.sheet.render({ force: true });
  });
  expect(await axe(page, ".journal-page-content")).toEqual([]);
  const popup = await detach(page, page.locator(".journal-sheet"));
  const count = () => page.evaluate(() => game.messages.size);
  const before = await count();
  await button(popup, "4 dice").dblclick();
  await preview.settle();
  expect(await count()).toBe(before + 1);
  await click(button(popup, "+2 Drama"));
  expect(await axe(popup, ".sf-window")).toEqual([]);
  await click(button(popup, "Apply"));
  expect(await count()).toBe(before + 6);
  await page.context().close();
});

test.each([13, 14])("a Skill dragged to the hotbar rolls at once with Shift on v%i", async (core) => {
  const page = await preview.seat("player2", { core, viewport: { width: 1366, height: 1000 } });
  const slot = page.locator(`#hotbar [data-slot="${core - 12}"]`);
  await page.locator(".sf-item", { hasText: "Riding" }).dragTo(slot);
  await preview.settle();
  await page.evaluate(() => game.user.character.sheet.close());
  await slot.click({ modifiers: ["Shift"] });
  await preview.settle();
  expect(await lastRoll(page)).toMatchObject({ title: "Riding", pool: 4 });
  expect(await titles(page)).toEqual([]);
  await page.context().close();
});
