import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../stand-in/table.js";
import { seedFight } from "../preview/sample-fight.js";
import { seed } from "../preview/sample.js";
import { axe, openPreview } from "./harness.js";

async function fightWorld() {
  const table = await openTable({ core: 13 });
  const gm = await table.join("gm");
  await seed(gm);
  await seedFight(gm);
  await table.close();
  return table.save();
}

/** Every die on this page shows one face from now on. */
const load = (page, face) =>
  page.evaluate((shown) => void (CONFIG.Dice.randomUniform = () => 1 - (shown - 0.5) / 6), face);
const button = (page, name) => page.locator("#combat").getByRole("button", { name });
const overflows = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth));

test("four seats play three against four to the end", async () => {
  const preview = await openPreview({ world: await fightWorld() });
  onTestFinished(() => preview.close());
  const gm = await preview.seat("gm", { core: 14, theme: "dark", sheet: "none" });
  const players = [
    await preview.seat("player1", { core: 14, theme: "light", base: "intrusive", sheet: "none" }),
    await preview.seat("player2", { core: 14, theme: "dark", sheet: "none" }),
    await preview.seat("player3", { core: 14, lang: "xx", sheet: "none" }),
  ];
  const [mara, aldous, ines] = players;
  const open = (page, tab) => page.locator("#sidebar-tabs").getByLabel(tab).click();
  for (const page of [gm, ...players]) await open(page, "Combat");
  // Ines plays in the long pseudo-language, so her buttons go by their action.
  const press = async (page, action) => {
    const control = page.locator(`#combat [data-action="${action}"]:not([aria-disabled])`).first();
    if (await control.count()) await control.click();
  };
  async function playRound(party, foes) {
    for (const page of players) await load(page, party);
    await load(gm, foes);
    for (const page of players) await press(page, "ready");
    await button(gm, "Resolve Round").click();
    await preview.settle();
  }

  // The GM parts a pair, and joins it again with the mouse.
  const named = (name) => gm.locator("#combat .sf-fighter b", { hasText: name });
  await button(gm, "More about Dockside Thug 3").click();
  await button(gm, "Disengage").click();
  await gm.locator("#combat .sf-bench").waitFor();
  await named("Dockside Thug 3").dragTo(named("Doctor Ines Vale"));
  await preview.settle();
  expect(await ines.locator("#combat .sf-pair").count()).toBe(4);

  // Mara picks a burn by keyboard; the whole grid and Ready fit a small screen.
  await load(mara, 3);
  await button(mara, /Choose for Mara Quill against Dockside Thug 2/).click();
  const burn = mara.getByRole("radio", { name: /^Defense for Attack/ });
  await burn.focus();
  await mara.keyboard.press("Space");
  await preview.settle();
  expect(await axe(mara, ".sf-declare")).toEqual([]);
  expect((await burn.boundingBox()).y).toBeLessThan((await mara.locator(".sf-declare .sf-foot").boundingBox()).y);
  await mara.keyboard.press("Enter");
  await mara.locator(".sf-declare").waitFor({ state: "detached" });

  // A bad first round: Mara's burn costs her a Trivial hit, and Harrow lands a Major one.
  const places = () =>
    Promise.all(
      [gm.locator('#combat [data-key="main"]'), aldous.locator("#combat button.sf-ready")].map((one) =>
        one.boundingBox(),
      ),
    );
  const before = await places();
  await playRound(3, 4);
  expect(await places()).toEqual(before);
  for (const page of [gm, ...players]) {
    expect(await axe(page, ".sf-board")).toEqual([]);
    expect(await overflows(page, ".sf-board, .sf-board .sf-scroll")).toBe(false);
  }
  await button(mara, /^Take it/).click();
  await button(aldous, /^2 Drama/).click();
  await open(ines, "Chat");
  expect(await overflows(ines, "#chat .sf-round")).toBe(false);
  expect(await axe(ines, "#chat .sf-round")).toEqual([]);
  await open(ines, "Combat");
  await preview.settle();

  let rounds = 1;
  for (; (await gm.locator("#combat .sf-pair").count()) && rounds < 10; rounds++) await playRound(5, 3);
  expect(rounds).toBe(4);
  expect(await mara.locator("#combat .sf-fighter.out b").allTextContents()).toEqual([
    "Dockside Thug 1",
    "Captain Harrow",
    "Dockside Thug 2",
    "Dockside Thug 3",
  ]);
  const party = await ines.evaluate(() =>
    ["Mara Quill", "Sir Aldous Crane"]
      .map((name) => game.actors.getName(name).system)
      .map(({ wounds, drama }) => [wounds.map(({ level }) => level), drama.value]),
  );
  expect(party).toEqual([
    [[1], 24],
    [[1], 22],
  ]);
  const exchanges = await gm.evaluate(() =>
    game.messages.filter(({ type }) => type === "round").map(({ system }) => system.fought.length),
  );
  expect(exchanges).toEqual([4, 4, 4, 3]);

  await button(gm, "End Combat").click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await preview.settle();
  for (const page of [gm, ...players]) expect(await page.locator(".sf-board").count()).toBe(0);
});

test("four against eight fits a small screen, and no ruling moves the controls of its card", async () => {
  const preview = await openPreview({ world: await fightWorld() });
  onTestFinished(() => preview.close());
  const gm = await preview.seat("gm", { sheet: "none", theme: "dark" });
  const mara = await preview.seat("player1", { sheet: "none", theme: "light" });
  await load(gm, 4);
  await gm.evaluate(async () => {
    const party = game.actors.filter(({ type }) => type === "character").slice(0, 4);
    await game.fortune.startFight([...party, { name: "Guard", dice: 3, count: 8 }]);
    await game.fortune.addFightCondition("Driving rain", -1);
    for (const actor of party) await game.fortune.declare(actor, { dice: 6 });
    await game.fortune.resolveRound();
  });
  await preview.settle();
  for (const page of [gm, mara]) {
    await page.evaluate(() => game.fortune.openFightView().then(Boolean));
    await page.locator("#sidebar-tabs").getByLabel("Chat").click();
    expect(await page.locator("#chat .sf-round [data-pair]").count()).toBe(8);
    expect((await page.locator("#chat .sf-round").boundingBox()).height).toBeLessThan(600);
    expect([...(await axe(page, ".sf-fight")), ...(await axe(page, "#chat .sf-round"))]).toEqual([]);
    expect(await overflows(page, ".sf-fight, .sf-fight .sf-scroll, #chat .sf-round")).toBe(false);
  }

  const exchange = gm.locator("#chat .sf-round [data-pair]").nth(2);
  await exchange.locator("summary").click();
  const lower = exchange.getByRole("button", { name: /^Lower the rank/ }).first();
  await lower.hover();
  const place = await lower.boundingBox();
  for (let step = 0; step < 6; step++) {
    await gm.mouse.click(place.x + 5, place.y + 5);
    await preview.settle();
    expect(await lower.boundingBox()).toEqual(place);
  }
  expect(await exchange.locator(".sf-outcome").textContent()).toContain("hit on Sir Aldous Crane");
});
