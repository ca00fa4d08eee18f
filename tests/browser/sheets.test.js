import { afterAll, beforeAll, expect, test } from "vitest";
import { axe, openPreview } from "./harness.js";

let preview, gm;
beforeAll(async () => {
  preview = await openPreview();
  gm = await preview.seat("gm", { sheet: "none" });
});
afterAll(() => preview.close());

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

async function award() {
  await gm.evaluate(() => game.fortune.awardDrama(game.actors.getName("Mara Quill"), 1).then(Boolean));
  await preview.settle();
}

/** Types "ad", steps back, lets the GM's award land, and types "n" where the caret should still be. */
async function typeAcrossAward(page) {
  const coin = page.getByRole("spinbutton", { name: "Drama", exact: true });
  const before = Number(await coin.inputValue());
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("ad");
  await page.keyboard.press("ArrowLeft");
  await award();
  await page.keyboard.type("n");
  expect(await coin.inputValue()).toBe(String(before + 1));
}

test("text and caret survive the GM's award, in a plain field and in the rich text editor", async () => {
  const page = await preview.seat("player1");
  await button(page.locator(".sf-sheet header"), "Edit").click();
  await page.getByRole("textbox", { name: "Name of Learn who sold her out" }).click();
  await typeAcrossAward(page);
  const editor = page.locator('prose-mirror[name="system.description"]');
  await editor.hover();
  await button(editor, "Edit").click();
  await typeAcrossAward(page);
  await button(editor, "Save").click();
  await preview.settle();
  const stored = await gm.evaluate(() => game.actors.getName("Mara Quill").toObject());
  expect(stored.items.filter(({ type }) => type === "goal").map(({ name }) => name)).toContain("and");
  expect(stored.system.description).toMatch(/^(<p>)?and(<\/p>)?$/);
  await page.close();
});

/** The controls of a window that cannot be scrolled to and hit with the pointer. */
const outOfReach = (window) =>
  window.evaluate((root) =>
    [...root.querySelectorAll("button, input, select")]
      .filter((control) => control.checkVisibility() && !control.disabled && !control.closest("prose-mirror"))
      .filter((control) => {
        control.scrollIntoView({ block: "nearest" });
        const target = control.closest("label") ?? control;
        const { x, y, width, height } = target.getBoundingClientRect();
        return !target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((control) => control.ariaLabel ?? control.textContent.trim()),
  );

test("with 30 Skills and large fonts at 1366x768, every control of the sheet and the dialog can be reached", async () => {
  const page = await preview.seat("player2");
  await page.evaluate(async () => {
    document.documentElement.style.fontSize = "24px";
    const skills = Array.from({ length: 25 }, (_, index) => ({ type: "skill", name: `Obscure craft ${index}` }));
    await game.user.character.createEmbeddedDocuments("Item", skills);
  });
  await preview.settle();
  const sheet = page.locator(".sf-sheet");
  expect(await outOfReach(sheet)).toEqual([]);
  await button(sheet.locator("header"), "Edit").click();
  await preview.settle();
  expect(await outOfReach(sheet)).toEqual([]);
  await button(sheet, "Done").click();
  await button(sheet, "Roll Obscure craft 24").click();
  await preview.settle();
  expect(await outOfReach(page.getByRole("form", { name: /^Roll for/ }))).toEqual([]);
  await page.close();
});

test("every box of a Stuff's damage track can be reached", async () => {
  const page = await preview.seat("player1");
  await button(page, "More about Pip the Ferret").click();
  await preview.settle();
  expect(await outOfReach(page.locator(".sf-sheet"))).toEqual([]);
  await page.close();
});

/** Puts one card of each kind in the chat, and leaves Mara wounded. */
async function playAScene() {
  const [{ roll, applyDamage, answerHit, undo, useItem }, mara] = [game.fortune, game.actors.getName("Mara Quill")];
  await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  await answerHit(await applyDamage(mara, 3, { name: "Cut" }), 1);
  await undo(await useItem(mara.items.getName("The Lamplighters")));
  standIn.dice(1, 6, 5, 2, 2, 4);
  await roll(mara, { skill: "Burglary", harmful: "Light-footed", feats: { "Cat's Landing": 1 }, dialog: false });
  await applyDamage(mara, 2);
}

test.each([
  { theme: "light", interface: "light" },
  { theme: "light", interface: "dark" },
  { theme: "dark", interface: "light" },
  { theme: "dark", interface: "dark" },
  { theme: "light", base: "intrusive" },
  { theme: "dark", base: "intrusive" },
])("axe finds nothing, contrast included, with %j", async (look) => {
  const page = await preview.seat("assistant", { ...look, sheet: "none", viewport: { width: 1600, height: 1400 } });
  const found = [];
  const check = async (selector) => {
    await preview.settle();
    found.push(...(await axe(page, selector)));
  };
  const open = (name) =>
    page.evaluate((who) => game.actors.getName(who).sheet.render({ force: true }).then(Boolean), name);
  await page.evaluate(playAScene);
  await check("#chat .small-fortune");
  await open("Mara Quill");
  await page
    .getByRole("button", { name: "Minor wound" })
    .or(page.getByRole("button", { name: "Major wound" }))
    .first()
    .click();
  for (const name of ["More about Pip the Ferret", "History"]) await button(page, name).click();
  await check(".sf-sheet");
  await button(page, "Roll with Cat's Landing").click();
  await check(".sf-window");
  await page.keyboard.press("Escape");
  await button(page.locator(".sf-sheet header"), "Edit").click();
  await check(".sf-sheet");
  await button(page, "Open Pip the Ferret").click();
  await check(".sf-item-sheet");
  await open("Captain Harrow");
  await check(".sf-npc");
  await page.evaluate(() => Promise.all(game.messages.map(game.fortune.undo)).then(Boolean));
  await page.close();
  expect(found).toEqual([]);
});
