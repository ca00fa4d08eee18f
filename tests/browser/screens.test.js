import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { axe, openPreview } from "./harness.js";
import { badText, brokenRows, cutChoices, outOfReach } from "./layout.js";
import { LONG, screenWorld } from "./screen-world.js";
import { act, restyle, screensOf, SEATS, sheet, visit } from "./screens.js";

let world;
beforeAll(async () => (world = await screenWorld()));

/** The templates of parts and cards, and those of them that have been drawn. */
const templates = new Set();
const drawn = new Set();

/** Runs in the page: reports each template as it is drawn, and gives those that are no partial. */
async function watchTemplates() {
  const { src } = document.querySelector('script[src$="page/main.js"]');
  const { env } = await window.importModule(new URL("../../stand-in/ui/env.js", src).href);
  env.onRenderTemplate = (path) => void window.templateDrawn(path);
  // The log was drawn before this.
  for (const message of game.messages) await message.renderHTML();
  const loaded = Object.entries(Handlebars.partials);
  const partials = new Set(loaded.filter(([name]) => name.startsWith("sf-")).map(([, template]) => template));
  return loaded
    .filter(([path, template]) => path.startsWith("systems/") && !partials.has(template))
    .map(([path]) => path);
}

const finding =
  (...finders) =>
  async (page, at) =>
    (await Promise.all(finders.map((find) => page.locator(at).evaluate(find)))).flat();
const layout = finding(badText, cutChoices, outOfReach);
const contrast = (page, at) => axe(page, at, ["color-contrast"]);

/** One page for all of a group's tests. */
function seated(seat, choices) {
  const held = {};
  beforeAll(async () => {
    const fresh = seat === "newWorld";
    held.preview = await openPreview(fresh ? { empty: true } : { world });
    held.page = await held.preview.seat(fresh ? "gm" : seat, { ...choices, sheet: "none" });
    await held.page.exposeFunction("templateDrawn", (path) => void drawn.add(path));
    // As text, since the test runner rewrites import() in functions.
    await held.page.evaluate("window.importModule = (url) => import(url); null");
    for (const path of await held.page.evaluate(watchTemplates)) templates.add(path);
  });
  afterAll(() => held.preview.close());
  return held;
}

/** A test for each of a seat's screens. Each check is a look, and what finds faults in it. */
function everyScreen(seat, choices, checksOf) {
  const held = seated(seat, choices);

  test.each(screensOf(seat))("$name", async (screen) => {
    const { page } = held;
    await visit(page, screen);
    const faults = [];
    for (const [look, find] of checksOf(screen)) {
      await restyle(page, look);
      faults.push(...(await find(page, screen.at)).map((fault) => `${JSON.stringify(look)} ${fault}`));
    }
    await restyle(page, {});
    expect(faults, faults.join("\n")).toEqual([]);
  });
}

/** Foundry themes its windows and its sidebar apart. These screens are seen in all four pairs. */
const COMMON = /^(character|roll|board|cards)$/;

describe.each(SEATS)("for %s", (seat) => {
  // Each seat has one page on each profile.
  const [first, second] = seat === "gm" ? [14, 13] : [13, 14];

  describe("axe finds nothing in light and dark, and 24 px type fits 1366x768", () => {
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
    ]);
  });

  describe("40% longer text fits 1366x768, over any base styles", () => {
    everyScreen(seat, { core: second, lang: "xx" }, () => [
      [{}, finding(badText, cutChoices, brokenRows, outOfReach)],
      [{ intrusive: true }, layout],
    ]);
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

  test.each([LONG, "Brann"])("the sheet of %s prints with no word cut or broken", async (name) => {
    await visit(held.page, { at: ".sf-sheet", steps: [sheet(name), act("print")] });
    const printed = held.page.frameLocator(".sf-print-frame").locator("main[style]");
    expect(await printed.evaluate(badText)).toEqual([]);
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
  expect(templates.size).toBeGreaterThan(30);
  expect([...templates].filter((path) => !drawn.has(path))).toEqual([]);
});
