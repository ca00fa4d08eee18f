import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CORES } from "../stand-in/table.js";
import { openPreview } from "./harness.js";
import { outOfReach } from "./layout.js";

let preview, gm;

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

async function award() {
  await gm.evaluate(() => game.fortune.awardDrama(game.actors.getName("Mara Quill"), 1).then(Boolean));
  await preview.settle();
}

/** Types "ad", steps back, lets the GM's award land, and types "n" where the caret should still be. */
async function typeAcrossAward(page) {
  const coin = page.getByRole("textbox", { name: "Drama", exact: true });
  const before = Number(await coin.inputValue());
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("ad");
  await page.keyboard.press("ArrowLeft");
  await award();
  await page.keyboard.type("n");
  expect(await coin.inputValue()).toBe(String(before + 1));
}

describe.each(CORES)("on v%i", (core) => {
  beforeAll(async () => {
    preview = await openPreview();
    gm = await preview.seat("gm", { core, sheet: "none" });
  });
  afterAll(() => preview.close());

  test("text and caret survive the GM's award, in a plain field and in the rich text editor", async () => {
    const page = await preview.seat("player1", { core });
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

  test("with 30 Skills and large fonts at 1366x768, every control of the sheet and the dialog can be reached", async () => {
    const page = await preview.seat("player2", { core });
    await page.evaluate(async () => {
      document.documentElement.style.fontSize = "24px";
      const skills = Array.from({ length: 25 }, (_, index) => ({ type: "skill", name: `Obscure craft ${index}` }));
      await game.user.character.createEmbeddedDocuments("Item", skills);
    });
    await preview.settle();
    const sheet = page.locator(".sf-sheet");
    expect(await sheet.evaluate(outOfReach)).toEqual([]);
    await button(sheet.locator("header"), "Edit").click();
    await preview.settle();
    expect(await sheet.evaluate(outOfReach)).toEqual([]);
    await button(sheet, "Done").click();
    await button(sheet, "Roll Obscure craft 24").click();
    await preview.settle();
    expect(await page.getByRole("form", { name: /^Roll for/ }).evaluate(outOfReach)).toEqual([]);
    await page.close();
  });

  test("a secret is revealed from its editor, and has no button where Foundry's would do nothing", async () => {
    const description = '<section class="secret" id="secret-debt"><p>Owes the guild</p></section>';
    await gm.evaluate(
      async (system) => {
        const mara = game.actors.getName("Mara Quill");
        await mara.update({ system, ownership: { default: 2 } });
        await mara.sheet.render({ force: true });
      },
      { description },
    );
    await button(gm, "Reveal").click();
    await button(gm, "Hide").waitFor();
    const page = await preview.seat("player3", { core, sheet: "none" });
    await page.evaluate(() => game.actors.getName("Mara Quill").sheet.render({ force: true }).then(Boolean));
    await page.getByText("Owes the guild").waitFor();
    expect(await page.locator("secret-block button").isVisible()).toBe(false);
    await page.close();
  });
});
