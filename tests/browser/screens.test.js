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

/** A test for each of a seat's screens, all on one page, which finds no fault in any of the looks. */
function everyScreen(seat, choices, looksOf, faultsOf) {
  let page;
  beforeAll(async () => {
    page = await preview.seat(seat, {
      ...choices,
      sheet: "none",
      onRequest: (url) => drawn.add(url.split("/templates/")[1]),
    });
  });
  afterAll(() => page.close());

  test.each(screensOf(seat))("$name", async (screen) => {
    await visit(page, screen);
    const faults = [];
    for (const look of looksOf(screen)) {
      await restyle(page, look);
      faults.push(...(await faultsOf(page, screen.at)).map((fault) => `${JSON.stringify(look)} ${fault}`));
    }
    await restyle(page, {});
    expect(faults, faults.join("\n")).toEqual([]);
  });
}

const MIXED = [
  { theme: "light", sidebar: "dark" },
  { theme: "dark", sidebar: "light", intrusive: true },
];
const MATCHED = [{ theme: "light", intrusive: true }, { theme: "dark" }];
const themes = ({ name }) => (/^(character|roll|shell)$|board|cards/.test(name) ? [...MIXED, ...MATCHED] : MIXED);

describe.each(SEATS)("axe finds nothing, contrast included, in light and dark, for %s", (seat) => {
  everyScreen(seat, { core: seat === "gm" ? 14 : 13 }, themes, axe);
});

const layoutFaults = async (page, at) => [
  ...(await page.locator(at).evaluate(badText)),
  ...(await page.locator(at).evaluate(outOfReach)),
];

describe.each(SEATS)("40% longer text fits 1366x768, over any base styles, for %s", (seat) => {
  everyScreen(seat, { core: seat === "gm" ? 13 : 14, lang: "xx" }, () => [{}, { intrusive: true }], layoutFaults);
});

describe.each(SEATS)("24 px type fits 1366x768 for %s", (seat) => {
  everyScreen(seat, { core: seat === "gm" ? 14 : 13 }, () => [{ font: 24 }], layoutFaults);
});

test("the list of screens leaves out no template", () => {
  const all = ["cards", "sheets", "tracker", "windows"].flatMap((folder) =>
    readdirSync(`templates/${folder}`).map((file) => `${folder}/${file}`),
  );
  expect(all.filter((path) => !drawn.has(path))).toEqual([]);
});
