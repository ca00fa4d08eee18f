import { basename } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { shippedTemplates } from "../tools/templates.js";
import { axe, openPreview } from "./harness.js";
import { badText, brokenRows, cutChoices, cutHints, outOfReach, smallText } from "./layout.js";
import { crowdedWorld, LONG, screenWorld } from "./screen-world.js";
import { act, crowdedScreensOf, restyle, screensOf, SEATS, sheet, SKINS, visit } from "./screens.js";

const worlds = {};
beforeAll(async () => {
  worlds.usual = await screenWorld();
  worlds.crowded = await crowdedWorld();
});

/** The templates that have been drawn as a part or a card. */
const drawn = new Set();

/** Runs in the page: reports each template as it is drawn. */
async function watchTemplates() {
  const { src } = document.querySelector('script[src$="page/main.js"]');
  const { env } = await window.importModule(new URL("../../stand-in/ui/env.js", src).href);
  env.onRenderTemplate = (path) => void window.templateDrawn(path);
  // The log was drawn before this.
  for (const message of game.messages) await message.renderHTML();
}

const finding =
  (...finders) =>
  async (page, at) =>
    (await Promise.all(finders.map((find) => page.locator(at).evaluate(find)))).flat();
const layout = finding(badText, cutChoices, outOfReach);
const contrast = (page, at) => axe(page, at, ["color-contrast"]);

/** One page for all of a group's tests. */
function seated(seat, { world = "usual", ...choices }) {
  const held = {};
  beforeAll(async () => {
    const fresh = seat === "newWorld";
    held.preview = await openPreview(fresh ? { empty: true } : { world: worlds[world] });
    held.page = await held.preview.seat(fresh ? "gm" : seat, { ...choices, sheet: "none" });
    await held.page.exposeFunction("templateDrawn", (path) => void drawn.add(path));
    // As text, since the test runner rewrites import() in functions.
    await held.page.evaluate("window.importModule = (url) => import(url); null");
    await held.page.evaluate(watchTemplates);
  });
  afterAll(() => held.preview.close());
  return held;
}

/** A test for each of a seat's screens. Each check is a look, and what finds faults in it. */
function everyScreen(seat, choices, checksOf) {
  const held = seated(seat, choices);

  test.each(choices.world === "crowded" ? crowdedScreensOf(seat) : screensOf(seat))("$name", async (screen) => {
    const { page } = held;
    await visit(page, screen);
    const faults = [];
    for (const [look, find] of checksOf(screen)) {
      await restyle(page, look);
      faults.push(...(await find(page, screen.at)).map((fault) => `${JSON.stringify(look)} ${fault}`));
    }
    await restyle(page, { skin: "paper" });
    expect(faults, faults.join("\n")).toEqual([]);
  });
}

/** Foundry themes its windows and its sidebar apart. These screens are seen in all four pairs. */
const COMMON = /^(character|roll|board|cards)$/;

describe.each(SEATS)("for %s", (seat) => {
  // Each seat has one page on each profile.
  const [first, second] = seat === "gm" ? [14, 13] : [13, 14];

  describe("axe finds nothing in light and dark, and 24 px type and every skin fit 1366x768", () => {
    everyScreen(seat, { core: first }, ({ name }) => [
      [{ theme: "light", sidebar: "dark" }, axe],
      [{ theme: "dark", sidebar: "light", intrusive: true }, contrast],
      ...(COMMON.test(name)
        ? [
            [{ theme: "light", intrusive: true }, contrast],
            [{ theme: "dark" }, contrast],
          ]
        : []),
      [{ font: 24 }, layout],
      ...SKINS.map((skin) => [{ skin }, finding(badText, cutChoices, cutHints, brokenRows, smallText)]),
    ]);
  });

  describe("40% longer text fits 1366x768, over any base styles", () => {
    everyScreen(seat, { core: second, lang: "xx" }, () => [
      [{}, finding(badText, cutChoices, brokenRows, outOfReach)],
      [{ intrusive: true }, layout],
    ]);
  });
});

describe.each(["player1", "gm"])("for %s, a crowded evening in German fits 1366x768 in every skin", (seat) => {
  everyScreen(seat, { world: "crowded", lang: "de" }, ({ name }) => [
    [{}, finding(outOfReach)],
    ...SKINS.map((skin) => [{ skin }, finding(badText, cutChoices, brokenRows, smallText)]),
    ...(name === "crowded cards" ? [[{ skin: "paper", font: 24 }, finding(badText)]] : []),
  ]);
});

describe("on a crowded evening", () => {
  const held = seated("gm", { world: "crowded" });
  const show = (name) =>
    visit(
      held.page,
      crowdedScreensOf("gm").find((screen) => screen.name === name),
    );
  const heightOf = async (selector) => (await held.page.locator(selector).first().boundingBox()).height;

  test("the fight view keeps half its height for the pairs, and eight clocks a quarter of the screen's", async () => {
    await show("fight view of 6 against 20");
    expect(await held.page.locator(".sf-duel").count()).toBe(20);
    expect((await heightOf(".sf-fight .sf-scroll")) / (await heightOf(".sf-fight"))).toBeGreaterThan(0.5);
    expect(await heightOf(".sf-duel")).toBeLessThan(210);
    expect(await heightOf(".sf-clock-tray")).toBeLessThan(768 / 4);
  });

  test("the round card's names, dice and outcomes grow with the type", async () => {
    await show("crowded cards");
    const parts = held.page.locator(".sf-exchange").first().locator(".sf-clash > div > span, .sf-dice, .sf-outcome");
    const sizes = () => parts.evaluateAll((all) => all.map((part) => parseFloat(getComputedStyle(part).fontSize)));
    const usual = await sizes();
    await restyle(held.page, { font: 24 });
    const growth = (await sizes()).map((size, index) => size / usual[index]);
    expect(growth).toHaveLength(5);
    expect(Math.min(...growth)).toBeGreaterThan(1.45);
  });
});

describe("in German with 24 px type, the GM's narrowest screens cut and break no word", () => {
  const held = seated("gm", { lang: "de" });
  beforeAll(() => restyle(held.page, { font: 24 }));
  const narrow = /^(cards|board|board, popped out|fight view|rehearsal|table)$/;

  test.each(screensOf("gm").filter(({ name }) => narrow.test(name)))("$name", async (screen) => {
    await visit(held.page, screen);
    expect(await layout(held.page, screen.at)).toEqual([]);
  });
});

describe("in German with 24 px type", () => {
  const held = seated("player1", { lang: "de" });
  beforeAll(() => restyle(held.page, { font: 24 }));

  test.each([LONG, "Brann"])("the sheet of %s prints with no word cut, broken or tiny", async (name) => {
    await visit(held.page, { at: ".sf-sheet", steps: [sheet(name), act("print")] });
    const printed = held.page.frameLocator(".sf-print-frame").locator("main[style]");
    expect([...(await printed.evaluate(badText)), ...(await printed.evaluate(smallText))]).toEqual([]);
  });

  test("what is lost or traded in has its name struck out, its reason legible, and no uses", async () => {
    await visit(held.page, { at: ".sf-sheet", steps: [sheet("Veteran")] });
    const struck = await held.page
      .locator(".sf-list .sf-item *")
      .evaluateAll((all) =>
        all.filter((it) => getComputedStyle(it).textDecorationLine === "line-through").map((it) => it.textContent),
      );
    expect(struck).toEqual(["Seasick", "The Old Sloop"]);
    expect(await held.page.locator(".sf-list.stuff .sf-pips").count()).toBe(0);
  });

  test("a sheet opens wider, and a long name and an open wound leave a quarter of it to scroll", async () => {
    const { page } = held;
    await visit(
      page,
      screensOf("player1").find(({ name }) => name === "character, crowded"),
    );
    const [whole, body] = await Promise.all(
      [".sf-sheet", ".sf-sheet .sf-scroll"].map((it) => page.locator(it).boundingBox()),
    );
    expect(whole.width).toBeGreaterThan(1000);
    expect(body.height / whole.height).toBeGreaterThan(0.25);
  });
});

test("the list of screens leaves out no template", () => {
  const { templates, partials } = shippedTemplates();
  const whole = templates.filter((path) => !partials.has(basename(path, ".hbs")));
  expect(whole.length).toBeGreaterThan(30);
  expect(whole.filter((path) => !drawn.has(`systems/small-fortune/${path}`))).toEqual([]);
});
