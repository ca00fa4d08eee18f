import { afterAll, beforeAll, expect, test } from "vitest";
import { axe, openPreview } from "./harness.js";
import { badText } from "./layout.js";
import { restyle } from "./screens.js";

let preview;
beforeAll(async () => (preview = await openPreview()));
afterAll(() => preview.close());

const FACES = {
  noir: ["courier-prime", "jost", "limelight"],
  starship: ["oxanium"],
  fantasy: ["alegreya", "cinzel", "grenze-gotisch"],
  contrast: ["atkinson-hyperlegible-next"],
};

/** The colours and face of each element that matches, in one string. */
const lookOf = (page, selector) =>
  page.locator(selector).evaluateAll((elements) =>
    elements
      .map((element) => getComputedStyle(element))
      .map(({ color, background, font, borderRadius }) => [color, background, font, borderRadius])
      .join(),
  );

function textUnder11px(root) {
  const hasText = ({ childNodes }) => [...childNodes].some((node) => node.nodeName === "#text" && node.data.trim());
  return [...root.querySelectorAll(".small-fortune *")]
    .filter((element) => hasText(element) && parseFloat(getComputedStyle(element).fontSize) < 11)
    .map(({ textContent }) => textContent.trim());
}

test("the GM's skin reaches a player's screens at once, fetches only its own faces, and leaves core alone", async () => {
  const fetched = new Set();
  const onRequest = (url) => fetched.add(url.match(/small-fortune\/fonts\/(.+)-latin/)?.[1]);
  const newFaces = () => {
    const faces = [...fetched].filter(Boolean).toSorted((a, b) => a.localeCompare(b));
    fetched.clear();
    return faces;
  };
  const gm = await preview.seat("gm", { core: 14, sheet: "none" });
  const page = await preview.seat("player1", { core: 14, theme: "light", onRequest });
  await page.getByRole("button", { name: /^Roll Burglary/ }).click();
  const opened = page.waitForEvent("popup");
  await page.evaluate(async () => {
    await game.fortune.rollDice(4);
    await ChatMessage.create({ content: "<p class='plain'>Fog. @Roll[4]</p>" });
    await ui.combat.renderPopout();
    await game.user.character.items.getName("Burglary").sheet.render({ force: true });
    await game.user.character.items.getName("Burglary").sheet.detachWindow();
  });
  const popup = await opened;
  await preview.settle();
  expect(newFaces()).toEqual(["fraunces"]);
  expect(await popup.locator("body").getAttribute("class")).toContain("sf-skin-paper");

  const ours = [".sf-character", ".sf-roll", "#chat .sf-card", "#combat-popout .sf-board", "#chat .sf-inline"];
  const looks = () => Promise.all([...ours.map((it) => lookOf(page, it)), lookOf(popup, ".sf-frame")]);
  const core = () => lookOf(page, "body, .window-header, .window-title, .chat-message, .plain, #sidebar nav button");
  const seen = [await looks()];
  const coreBefore = await core();

  for (const [skin, faces] of Object.entries(FACES)) {
    await gm.evaluate((name) => game.settings.set("small-fortune", "skin", name).then(Boolean), skin);
    await preview.settle();
    await page.evaluate(() => document.body.offsetHeight && document.fonts.ready.then(Boolean));
    expect(newFaces()).toEqual(faces);
    expect(await core()).toBe(coreBefore);
    seen.push(await looks());
    expect(await page.locator("body").evaluate(badText)).toEqual([]);
    expect(await page.locator("body").evaluate(textUnder11px)).toEqual([]);
  }
  for (const [index] of seen[0].entries()) expect(new Set(seen.map((look) => look[index])).size).toBe(seen.length);

  // The chat log stays light under a dark theme, and its cards with it.
  await restyle(page, { theme: "dark" });
  expect(await lookOf(page, ".sf-character")).not.toBe(seen.at(-1)[0]);
  expect(await lookOf(page, "#chat .sf-card")).toBe(seen.at(-1)[2]);
  expect(await axe(page, ".small-fortune", ["color-contrast"])).toEqual([]);
});
