// The screens of a crowded session together, on each profile. screens.test.js takes every screen, but on one.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CORES } from "../stand-in/table.js";
import { axe, openPreview } from "./harness.js";
import { outOfReach } from "./layout.js";
import { restyle } from "./screens.js";

/** Mara has 30 Skills, each with a roll that Downtime will ask about, and a card and a hit in the chat. */
async function crowd() {
  const mara = game.actors.getName("Mara Quill");
  const skills = Array.from({ length: 25 }, (_, index) => ({ type: "skill", name: `Obscure craft ${index}` }));
  const made = await mara.createEmbeddedDocuments("Item", skills);
  const evidence = made.map(({ id }) => ({ item: id, rank: 8, pool: 3 }));
  await mara.update({ system: { ledger: { proof: { seq: 1, reason: "roll", evidence } } } });
  await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  standIn.dice(1, 6, 5, 2, 4);
  await game.fortune.roll(mara, { skill: "Knife", dialog: false });
  await game.fortune.applyDamage(mara, 2);
}

/** axe passes over text on a gradient, such as Drama's coin. Gives the lowest contrast of any such text with a stop. */
function onGradients(root) {
  const luminance = (colour) => {
    const [red, green, blue] = colour.match(/[\d.]+/g).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const ratios = [...root.querySelectorAll("*")].flatMap((element) => {
    const { color, backgroundImage, backgroundSize } = getComputedStyle(element);
    // The rule under a heading is a thin gradient that no text lies on.
    if (/ [12]px$/.test(backgroundSize)) return [];
    const stops = (element.value || element.textContent.trim()) && backgroundImage.match(/rgb\(.*?\)/g);
    return (stops || []).map((stop) => luminance(stop) / luminance(color));
  });
  return Math.min(21, ...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}

describe.each(CORES)("on v%i", (core) => {
  let preview, page;
  beforeAll(async () => {
    preview = await openPreview();
    page = await preview.seat("gm", { core, sheet: "none" });
    await page.evaluate(crowd);
  });
  afterAll(() => preview.close());

  test("with 30 Skills and large fonts, every control of the Downtime window can be reached", async () => {
    await restyle(page, { font: 24 });
    await page.evaluate(() => void game.fortune.openTable());
    await page.locator(".sf-window").getByRole("button", { name: "Downtime", exact: true }).click();
    await preview.settle();
    const window = page.locator("#small-fortune-downtime");
    expect(await window.innerText()).toContain("Obscure craft 24");
    expect(await window.evaluate(outOfReach)).toEqual([]);
  });

  test("sheet, dialog, tracker and cards keep their contrast in all four pairs of themes", async () => {
    await page.reload();
    await preview.settle();
    const screens = {
      "#combat .sf-board": () => ui.combat.activate(),
      "#chat .sf-card": () => ui.chat.activate(),
      ".sf-sheet": () => void game.actors.getName("Sir Aldous Crane").sheet.render({ force: true }),
      ".sf-window": () => void game.fortune.roll(game.actors.getName("Sir Aldous Crane")),
    };
    const [themes, gilded] = [["light", "dark"], []];
    for (const [at, open] of Object.entries(screens)) {
      await page.evaluate(open);
      await page.locator(at).first().waitFor();
      for (const look of themes.flatMap((theme) => themes.map((sidebar) => ({ theme, sidebar })))) {
        await restyle(page, look);
        expect(await axe(page, at), `${at} ${JSON.stringify(look)}`).toEqual([]);
        for (const root of await page.locator(at).all()) gilded.push(await root.evaluate(onGradients));
      }
    }
    expect(Math.min(...gilded)).toBeGreaterThanOrEqual(4.5);
    expect(Math.min(...gilded), "some text is on a gradient").toBeLessThan(21);
  });
});
