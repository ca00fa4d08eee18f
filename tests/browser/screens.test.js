import { readdirSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { axe, openPreview } from "./harness.js";
import { badText, outOfReach } from "./layout.js";
import { screenWorld } from "./screen-world.js";
import { restyle, screensOf, SEATS, visit } from "./screens.js";

let preview;
beforeAll(async () => (preview = await openPreview({ world: await screenWorld() })));
afterAll(() => preview.close());

/** The templates that were fetched, and so drawn. */
const drawn = new Set();

const layout = async (page, at) => [
  ...(await page.locator(at).evaluate(badText)),
  ...(await page.locator(at).evaluate(outOfReach)),
];
const contrast = (page, at) => axe(page, at, ["color-contrast"]);

/** A test for each of a seat's screens, all on one page. Each check is a look, and what finds faults in it. */
function everyScreen(seat, choices, checksOf) {
  let page;
  const onRequest = (url) => drawn.add(url.split("/templates/")[1]);
  beforeAll(async () => (page = await preview.seat(seat, { ...choices, sheet: "none", onRequest })));
  afterAll(() => page.close());

  test.each(screensOf(seat))("$name", async (screen) => {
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
      [{}, layout],
      [{ intrusive: true }, layout],
    ]);
  });
});

test("the list of screens leaves out no template", () => {
  const all = ["cards", "sheets", "tracker", "windows"].flatMap((folder) =>
    readdirSync(`templates/${folder}`).map((file) => `${folder}/${file}`),
  );
  expect(all.filter((path) => !drawn.has(path))).toEqual([]);
});
