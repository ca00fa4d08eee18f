import { expect, onTestFinished, test } from "vitest";
import { CORES } from "../stand-in/table.js";
import { openPreview } from "./harness.js";
import { tabTo } from "./keyboard.js";

const button = (scope, name) => scope.getByRole("button", { name });
const load = (page, face) =>
  page.evaluate((shown) => void (CONFIG.Dice.randomUniform = () => 1 - (shown - 0.5) / 6), face);

test.each(CORES)("the keyboard alone declares a burn, resolves a round and answers its hit on v%i", async (core) => {
  const preview = await openPreview();
  onTestFinished(() => preview.close());
  const gm = await preview.seat("gm", { core, sheet: "none" });
  const aldous = await preview.seat("player2", { core, sheet: "none" });
  async function strike(page, control, key = "Enter") {
    await tabTo(page, control);
    await page.keyboard.press(key);
    await preview.settle();
  }
  await Promise.all([load(gm, 4), load(aldous, 3)]);
  for (const page of [gm, aldous]) await strike(page, button(page.locator("#sidebar-tabs"), "Combat"));

  await strike(aldous, button(aldous, /^Choose for Sir Aldous Crane/));
  await strike(aldous, aldous.getByRole("radio", { name: "No burn" }), "ArrowDown");
  const burn = await aldous.locator(".sf-burn :checked").getAttribute("value");
  await aldous.keyboard.press("Enter");
  await aldous.locator(".sf-declare").waitFor({ state: "detached" });
  await preview.settle();

  for (const name of ["Mara Quill", "Doctor Ines Vale"]) await strike(gm, button(gm, `Make ready: ${name}`));
  // Space is Foundry's key for pausing: it stays so after a click, but not on a button that the keyboard has reached.
  const paused = () => gm.evaluate(() => game.paused);
  await strike(gm, button(gm.locator("#combat"), "Resolve Round"), "Space");
  expect(await paused()).toBe(false);
  const fold = button(gm, "More about Captain Harrow");
  await fold.click();
  await strike(gm, fold, "Space");
  expect([await paused(), await fold.getAttribute("aria-expanded")]).toEqual([true, "true"]);
  await strike(aldous, button(aldous.locator("#combat"), /^1 Drama/));

  const after = await gm.evaluate(() => {
    const { drama, wounds } = game.actors.getName("Sir Aldous Crane").system;
    const sides = game.messages.contents.at(-1).system.fought.flatMap((exchange) => exchange.sides);
    const own = sides.find(({ actor }) => actor.name === "Sir Aldous Crane");
    return { round: game.combat.round, burn: own.burn, drama: drama.value, wounds: wounds.map(({ level }) => level) };
  });
  expect(after).toEqual({ round: 2, burn, drama: 23, wounds: [2] });
});
