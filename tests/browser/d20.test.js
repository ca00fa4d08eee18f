import { expect, onTestFinished, test } from "vitest";
import { CORES, openTable } from "../stand-in/table.js";
import { seedD20 } from "../preview/sample-d20.js";
import { axe, openPreview } from "./harness.js";

async function d20World() {
  const table = await openTable({ core: 13 });
  await seedD20(await table.join("gm"));
  await table.settle();
  const world = table.save();
  await table.close();
  return world;
}

test.each(CORES)("from poison to CRIPPLED to recovery on v%i", async (core) => {
  const preview = await openPreview({ world: await d20World() });
  onTestFinished(() => preview.close());
  const gm = await preview.seat("gm", { core, theme: "light", sheet: "none" });
  const player = await preview.seat("player1", { core, theme: "dark", sheet: "none" });
  for (const page of [gm, player])
    await page.evaluate(() => void game.actors.getName("Brann").sheet.render({ force: true }));
  const press = async (page, within, name) => {
    await page.locator(within).getByRole("button", { name }).click();
    await preview.settle();
  };
  const seen = async (page, selector) => (await page.locator(selector).last().innerText()).replace(/\s+/g, " ");
  const expectAccessible = async () => {
    for (const page of [gm, player]) expect(await axe(page, ".small-fortune")).toEqual([]);
  };

  await press(gm, ".sf-sheet", "Afflict Dexterity");
  await gm.keyboard.type("2d6");
  await gm.keyboard.press("Tab");
  await gm.keyboard.type("Spider venom");
  await preview.settle();
  expect(await seen(gm, ".sf-window [role=alert]")).toBe("This may leave Brann with CRIPPLED Dexterity.");
  await expectAccessible();
  await gm.evaluate(() => standIn.dice(4, 4));
  await gm.keyboard.press("Enter");
  await preview.settle();
  expect(await seen(player, ".sf-card")).toContain("8 Dexterity damage Spider venom Dexterity +1 → CRIPPLED");
  expect(await seen(player, "[data-ability=dex]")).toContain("+1 base, −7 damage = CRIPPLED Damage heals in 7 days");
  expect(await seen(player, ".sf-head + .sf-strips")).toContain("Paralyzed (CRIPPLED Dexterity)");

  await press(player, ".sf-sheet", /^Reflex save/);
  expect(await seen(gm, ".sf-card")).toContain("Automatic failure");

  await press(player, ".sf-sheet", /^Rest$/);
  await expectAccessible();
  await press(player, ".sf-window", /^Rest$/);
  expect(await seen(gm, ".sf-card")).toContain("Dexterity CRIPPLED → −5 Over: Paralyzed");
  expect(await seen(player, ".sf-head + .sf-strips")).toBe("");

  await press(player, ".sf-sheet", /^Rest$/);
  await player.getByLabel("Days").fill("3");
  await player.getByLabel("Complete bed rest").check();
  await press(player, ".sf-window", /^Rest$/);
  await player.evaluate(() => standIn.dice({ faces: 20 }, 10));
  await press(player, ".sf-sheet", /^Reflex save/);
  expect(await seen(gm, ".sf-card")).toContain("12 total");
  expect(await seen(gm, "[data-ability=dex]")).not.toContain("damage");
  await expectAccessible();
});

test("an attack is typed, aimed from the tracker, and its damage fells the monster", async () => {
  const preview = await openPreview({ world: await d20World() });
  onTestFinished(() => preview.close());
  const gm = await preview.seat("gm", { theme: "dark", sheet: "none" });
  const player = await preview.seat("player1", { theme: "light", sheet: "none" });
  await gm.evaluate(async () => {
    const monster = game.actors.getName("Clockwork Sentinel");
    const combat = await Combat.create({ active: true });
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: monster.id }]);
    await monster.sheet.render({ force: true });
  });
  await player.evaluate(() => void game.actors.getName("Brann").sheet.render({ force: true }));
  const press = async (page, within, name, options) => {
    await page.locator(within).getByRole("button", { name }).click(options);
    await preview.settle();
  };

  await press(player, ".sf-head", "Edit");
  await player.getByLabel("New Attack").pressSequentially("Boulder +9 (1d4+30)");
  await player.locator("[data-draft=attack] select").selectOption("Thrown");
  await preview.settle();
  expect(await player.locator("[data-draft=attack] p").innerText()).toBe(
    "Boulder · Thrown · +9 to hit · 1d4 + 30 damage",
  );
  await press(player, ".sf-head", "Done");
  await press(player, ".sf-sheet", /Attack with Boulder/, { modifiers: ["Shift"] });
  await player.locator(".sf-window [name=target]").selectOption("Clockwork Sentinel");
  await player.evaluate(() => standIn.dice({ faces: 20 }, 6));
  await press(player, ".sf-window", /^Roll$/);
  await press(player, "#chat", /^Roll damage$/);
  for (const page of [gm, player]) expect(await axe(page, ".small-fortune")).toEqual([]);
  await press(gm, ".sf-sheet", "Apply damage");
  expect(await gm.locator(".sf-condition").last().innerText()).toBe("Down (no hit points left)");
  expect(await player.locator("#chat .sf-target").last().innerText()).toContain("Applied");
});
