import { afterAll, beforeAll, expect, test } from "vitest";
import { CORES } from "../stand-in/table.js";
import { openPreview } from "./harness.js";

let preview;
beforeAll(async () => (preview = await openPreview()));
afterAll(() => preview.close());

/** Under each pair of themes: what our stylesheet changes in a plain journal, and the outlines of a roll's dice. */
async function survey() {
  const content =
    "<h2>Docks</h2><p>Fog, <b>rope</b> and <a href='#'>tar</a>.</p><ul><li>One</li></ul><table><tr><td>Two";
  const { sheet } = await JournalEntry.create({ name: "Notes", pages: [{ name: "Page", text: { content } }] });
  await sheet.render({ force: true });
  standIn.dice(5, 6, 4, 2);
  const message = await game.fortune.rollDice(4);
  await standIn.settle();

  const holds = (rules) => [...rules].some((rule) => rule.href?.includes("small-fortune.css"));
  const ours = [...document.styleSheets].find((one) => holds([one]) || holds(one.cssRules));
  const styleOf = (element, pseudo) => {
    const style = getComputedStyle(element, pseudo);
    return [...style]
      .filter((name) => !name.startsWith("--"))
      .map((name) => `${name}: ${style.getPropertyValue(name)}`);
  };
  const journal = () => [...sheet.element.querySelectorAll("*")].flatMap((element) => styleOf(element));
  const shapeOf = (kind) => {
    const die = document.querySelector(`#chat [data-message-id="${message.id}"] .sf-die${kind}`);
    const shape = /^(border-top-left-radius|border-top-style|clip-path|content|rotate|transform):/;
    return [undefined, "::after"].flatMap((pseudo) => styleOf(die, pseudo).filter((line) => shape.test(line))).join();
  };

  const themes = ["light", "dark"];
  return themes.flatMap((applications) =>
    themes.map((chrome) => {
      standIn.setThemes({ applications, interface: chrome });
      const shapes = () => new Set([".fortune", ".dropped", ":not(.fortune, .dropped)"].map(shapeOf)).size;
      const [styled, withOurs] = [journal(), shapes()];
      ours.disabled = true;
      const [plain, without] = [journal(), shapes()];
      ours.disabled = false;
      return { changed: styled.filter((line, index) => line !== plain[index]), shapes: [withOurs, without] };
    }),
  );
}

test.each(CORES)(
  "on v%i our styles leave journals alone, and dice differ in shape, in every pair of themes",
  async (core) => {
    const page = await preview.seat("gm", { core, sheet: "none" });
    expect(await page.evaluate(survey)).toEqual(Array.from({ length: 4 }, () => ({ changed: [], shapes: [3, 1] })));
    await page.close();
  },
);
