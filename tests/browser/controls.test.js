// Controls that can be trusted: a real pointer and keyboard, on a slow connection.
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { openPreview } from "./harness.js";
import { act, clearWindows, sheet, table, takeSteps, tool } from "./screens.js";

const MARA = "Mara Quill";
const DELAY = 400;
let preview, gm;

beforeAll(async () => {
  preview = await openPreview();
  gm = await preview.seat("gm", { sheet: "none" });
});
afterEach(async () => {
  preview.server.delay = 0;
  await gm.evaluate(clearWindows);
});
afterAll(() => preview.close());

const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
const onMara = (read, argument) =>
  gm.evaluate(`(${read})(game.actors.getName("${MARA}"), ${JSON.stringify(argument)})`);
const drama = () => onMara((mara) => mara.system.drama.value);
const hasItem = (name) => onMara((mara, it) => !!mara.items.getName(it), name);

async function open(...steps) {
  await takeSteps(gm, steps);
  return gm.locator(".application").last();
}

/** Comes from elsewhere, since a control that has just appeared under a still pointer takes no click. */
async function pointAt(control) {
  await gm.mouse.move(0, 0);
  await control.hover();
  return control.boundingBox();
}

/** Clicks where the pointer is, without moving it. A second click of a pair has `clickCount` 2. */
async function click(clickCount = 1) {
  await gm.mouse.down({ clickCount });
  await gm.mouse.up({ clickCount });
}

async function clickSlowly(times) {
  for (let count = 0; count < times; count++) await click().then(() => gm.waitForTimeout(300));
}

/** Waits until every click has been carried out and shown. */
async function idle() {
  await expect.poll(() => gm.locator("[aria-busy]").count(), { timeout: 20_000 }).toBe(0);
  preview.server.delay = 0;
  await preview.settle();
}

async function rollCard() {
  const id = await onMara(async (mara) => {
    ui.chat.activate();
    standIn.dice(1, 4, 3, 2);
    return (await game.fortune.roll(mara, { dialog: false, skill: "Knife" })).id;
  });
  await preview.settle();
  return gm.locator(`#chat [data-message-id="${id}"]`);
}

const rankOfLastRoll = () => gm.evaluate(() => game.messages.contents.at(-1).system.result.rank);

test("Working stays open and focused as a rank is corrected, and each click on + and − counts", async () => {
  const card = await rollCard();
  const before = { rank: await rankOfLastRoll(), drama: await drama() };
  await card.getByText("Details", { exact: true }).click();
  const up = card.locator(act("correctRank")).last();
  const place = await pointAt(up);
  await click();
  await idle();
  const { x, y } = await up.boundingBox();
  expect(Math.hypot(x - place.x, y - place.y)).toBeLessThan(1);
  expect(await up.evaluate((it) => it === document.activeElement)).toBe(true);

  preview.server.delay = DELAY;
  await click();
  await click(2);
  await clickSlowly(2);
  await card.locator(act("correctRank")).first().click();
  await expect.poll(rankOfLastRoll, { timeout: 20_000 }).toBe(before.rank + 5);
  await expect.poll(rankOfLastRoll, { timeout: 20_000 }).toBe(before.rank + 4);
  expect(await drama()).toBe(before.drama);
});

test("three slow clicks on +1 give 3 Drama, a double click gives 1, and a click shows at once", async () => {
  const plusOne = (await open(sheet(MARA))).locator(`.sf-drama ${act("award")}`);
  const before = await drama();
  await pointAt(plusOne);
  preview.server.delay = DELAY;
  await clickSlowly(1);
  expect(await plusOne.evaluate((it) => getComputedStyle(it).cursor)).toBe("progress");
  await clickSlowly(2);
  await idle();
  expect(await drama()).toBe(before + 3);
  await plusOne.dblclick();
  await idle();
  expect(await drama()).toBe(before + 4);
});

test("slow clicks all count when their window is closed, or their controls are put away, straight after", async () => {
  const window = await open(sheet(MARA));
  const before = await drama();
  await pointAt(window.locator(`.sf-drama ${act("award")}`));
  preview.server.delay = DELAY;
  await clickSlowly(3);
  await button(window, "Close Window").click();
  expect(await window.getAttribute("aria-busy")).toBe("true");
  await idle();
  expect([await drama(), await gm.locator(".sf-sheet").count()]).toEqual([before + 3, 0]);

  await open(sheet(MARA), act("switchMode"));
  const skills = () =>
    window.locator(".sf-list.skill .sf-item").evaluateAll((rows) => rows.map((row) => row.dataset.key));
  const order = await skills();
  preview.server.delay = DELAY;
  for (let count = 0; count < 2; count++) {
    await window.locator(`[data-key="${order[2]}"] ${act("moveItemUp")}`).press("Enter");
    await gm.waitForTimeout(250);
  }
  await window.locator(act("switchMode")).press("Enter");
  await idle();
  expect([await skills(), await window.locator(act("moveItemUp")).count()]).toEqual([
    [order[2], ...order.toSpliced(2, 1)],
    0,
  ]);
});

test("an impatient second click on the button that ends a window does its work once", async () => {
  const card = await rollCard();
  await card.locator(act("oppose")).click();
  const before = await gm.evaluate(() => game.messages.size);
  await pointAt(gm.locator(`.sf-oppose ${act("withDice")}`).first());
  preview.server.delay = DELAY;
  await clickSlowly(2);
  await idle();
  expect([await gm.evaluate(() => game.messages.size), await gm.locator(".sf-oppose").count()]).toEqual([
    before + 1,
    0,
  ]);
});

test("two slow clicks on Improve buy two steps", async () => {
  const card = await rollCard();
  const before = await drama();
  await pointAt(card.locator(act("improve")));
  preview.server.delay = DELAY;
  await clickSlowly(2);
  await idle();
  expect(await drama()).toBe(before - 2);
});

test("slow clicks all count when an unrelated sheet or window opens meanwhile", async () => {
  for (const unrelated of [
    () => void game.actors.getName("Brann").sheet.render(true),
    () => void game.fortune.openTable(),
  ]) {
    const window = await open([clearWindows], sheet(MARA));
    const before = await drama();
    await pointAt(window.locator(`.sf-drama ${act("award")}`));
    preview.server.delay = DELAY;
    await clickSlowly(3);
    await gm.evaluate(unrelated);
    await idle();
    expect(await drama()).toBe(before + 3);
  }
});

test("the receiver chosen for a gift stays chosen when the sheet is redrawn", async () => {
  const receiver = (await open(sheet(MARA), ".sf-list.stuff .sf-fold")).locator('[data-field="receiver"]');
  const [chosen] = await receiver.selectOption({ index: 2 });
  await onMara((mara) => game.fortune.awardDrama(mara, 1).then(Boolean));
  await preview.settle();
  expect(await receiver.inputValue()).toBe(chosen);
});

test("a roll uses the level typed just before it, and a round the Skill chosen just before it", async () => {
  const window = await open(sheet(MARA), act("switchMode"));
  preview.server.delay = DELAY;
  await window.getByLabel("Level of Fast Talk").fill("5");
  await button(window, "Done").click();
  await button(window, /^Roll Fast Talk/).click({ modifiers: ["Shift"] });
  await idle();
  expect(await gm.evaluate(() => game.messages.contents.at(-1).system.thrown.pool)).toBe(7);

  const own = await openPreview({ empty: true });
  const page = await own.seat("gm", { sheet: "none" });
  await page.evaluate(async () => {
    const items = ["Sabre", "Wine"].map((name) => ({ type: "skill", name, system: { level: 5 } }));
    const duke = await Actor.create({ type: "npc", name: "Duke", system: { dice: 2 }, items });
    const ann = await Actor.create({ type: "character", name: "Ann" });
    await game.fortune.startFight([duke, ann]);
    await game.fortune.declare(ann);
    ui.combat.activate();
  });
  own.server.delay = DELAY;
  await button(page, /^Sabre/).click();
  await button(page, "Resolve Round").click();
  const sides = () =>
    page.evaluate(() =>
      Object.values(game.messages.contents.at(-1).system.exchanges ?? {}).flatMap(({ sides }) => sides),
    );
  await expect.poll(sides, { timeout: 20_000 }).toHaveLength(2);
  const pools = (await sides()).map(({ thrown }) => thrown.pool);
  await own.close();
  expect(pools.sort()).toEqual([2, 7]);
});

test("a press that had to wait leaves alone what has been typed since", async () => {
  const field = (await open(sheet(MARA), act("switchMode"))).getByLabel("New Skill");
  preview.server.delay = DELAY;
  await field.pressSequentially("Skiing 1\n\nMountain", { delay: 30 });
  await idle();
  expect([await hasItem("Skiing"), await hasItem("Mountain"), await field.inputValue()]).toEqual([
    true,
    false,
    "Mountain",
  ]);
});

test("a sheet that is opened again while it waits to close stays open", async () => {
  const window = await open(sheet(MARA));
  await pointAt(window.locator(`.sf-drama ${act("award")}`));
  preview.server.delay = DELAY;
  await clickSlowly(3);
  await button(window, "Close Window").click();
  await onMara((mara) => void mara.sheet.render({ force: true }));
  await idle();
  expect(await gm.locator(".sf-sheet").count()).toBe(1);
});

test("a checkbox and a number follow the last thing done to them", async () => {
  await onMara((mara) => mara.createEmbeddedDocuments("ActiveEffect", [{ name: "Sea legs" }]).then(Boolean));
  const window = await open(sheet(MARA), act("switchMode"));
  const level = window.getByRole("spinbutton", { name: "Level of Knife" });
  const before = await level.inputValue();
  preview.server.delay = DELAY;
  await pointAt(window.getByRole("checkbox", { name: "Sea legs" }));
  await clickSlowly(2);
  await level.press("ArrowUp");
  await level.press("ArrowDown");
  await idle();
  const stored = await onMara((mara) => [
    mara.effects.getName("Sea legs").disabled,
    mara.items.getName("Knife").system.level,
  ]);
  expect([...stored, await level.inputValue()]).toEqual([false, Number(before), before]);
});

test("another click on a control whose dialog is open opens no second dialog", async () => {
  await open(sheet(MARA));
  const use = gm.locator(`.sf-list.skill ${act("useItem")}`).first();
  await use.click();
  await gm.locator(".sf-window").waitFor();
  await gm.waitForTimeout(300);
  await use.evaluate((it) => it.click());
  await button(gm.locator(".sf-window"), "Close Window").click();
  await idle();
  expect(await gm.locator(".sf-window").count()).toBe(0);
});

test("a click is ignored when another control has just slid under the still pointer", async () => {
  const window = await open(sheet(MARA), act("switchMode"));
  const first = window.locator(`.sf-list.trait ${act("deleteItem")}`).first();
  await pointAt(first);
  await gm.waitForTimeout(500);
  await onMara((mara) =>
    mara.createEmbeddedDocuments("Item", [{ type: "trait", name: "Early", sort: -1 }]).then(Boolean),
  );
  await button(window, "Delete Early").waitFor();
  await click();
  await preview.settle();
  expect(await gm.locator(".dialog").count()).toBe(0);
  await gm.waitForTimeout(500);
  await click();
  expect(await gm.locator(".dialog").innerText()).toContain("Early");
});

test("typed text survives Done, closing the sheet, and a refusal", async () => {
  const window = await open(sheet(MARA), act("switchMode"));
  const field = window.getByLabel("New Skill");
  await field.fill("Swimming 2");
  await button(window, "Done").click();
  await idle();
  expect([await hasItem("Swimming"), await button(window, "Done").count()]).toEqual([true, 0]);

  await takeSteps(gm, [act("switchMode")]);
  await field.fill("Diving 99999");
  await button(window, "Done").click();
  await idle();
  expect(await field.inputValue()).toBe("Diving 99999");

  await field.fill("Diving 1");
  await takeSteps(gm, [act("toggle", "award")]);
  const reason = window.locator('[data-field="reason"]');
  await reason.fill("For the dare");
  const before = await drama();
  await button(window, "Close Window").click();
  await idle();
  await open(sheet(MARA));
  expect([await hasItem("Diving"), await reason.inputValue(), await drama()]).toEqual([true, "For the dare", before]);
});

test.each(["file-import", "chart-pie", "smog"])("the GM's %s tool keeps its text after Escape", async (icon) => {
  const field = (await open(table, tool(icon))).locator("textarea, [data-field=name]");
  await field.fill("Dawn");
  await field.press("Escape");
  await open(tool(icon));
  expect(await field.inputValue()).toBe("Dawn");
});

test("the open text editor has room, and keeps its text when it leaves the sheet or the sheet closes", async () => {
  for (const leave of [act("develop"), act("close")]) {
    const window = await open([clearWindows], sheet(MARA));
    const editor = window.locator('prose-mirror[name="system.description"]');
    await editor.hover();
    await button(editor, "Edit").click();
    const { width, height } = await editor.getByRole("textbox").boundingBox();
    expect([width > 600, height > 200]).toEqual([true, true]);
    await editor.getByRole("textbox").fill(`Left by ${leave}`);
    await window.locator(leave).first().click();
    await idle();
    expect(await onMara((mara) => mara.system.description)).toContain(leave);
  }
});

test("a window resizes on both axes, and keeps that size when it is redrawn", async () => {
  const window = await open(table);
  const before = await window.boundingBox();
  const handle = await pointAt(window.locator(".window-resize-handle"));
  await gm.mouse.down();
  await gm.mouse.move(handle.x + handle.width / 2 - 60, handle.y + handle.height / 2 - 80);
  await gm.mouse.up();
  await onMara((mara) => game.fortune.awardDrama(mara, 1).then(Boolean));
  await preview.settle();
  const after = await window.boundingBox();
  expect(before.width - after.width).toBeCloseTo(60, -1);
  expect(before.height - after.height).toBeCloseTo(80, -1);
});

test("after Ready by keyboard, the focus stays with that fighter", async () => {
  await gm.evaluate(() => ui.combat.activate());
  const ready = gm.locator(`#combat ${act("ready")}`).first();
  const fighter = await ready.evaluate((it) => it.closest("[data-combatant-id]").dataset.combatantId);
  await ready.press("Enter");
  await idle();
  await gm.keyboard.press("Tab");
  expect(await gm.evaluate(() => document.activeElement.closest("[data-combatant-id]")?.dataset.combatantId)).toBe(
    fighter,
  );
});

test("a player fetches three scripts, and no click in play, nor one on the GM's session tools, fetches anything", async () => {
  const fetched = [];
  const onRequest = (url) => /\/systems\/.*\.(js|hbs|css)$/.test(url) && fetched.push(url);
  const player = await preview.seat("player1", { onRequest });
  expect(fetched.splice(0).filter((url) => url.endsWith(".js"))).toHaveLength(3);
  await player.getByRole("button", { name: /^Roll Burglary/ }).click();
  await player.locator(`.sf-window ${act("roll")}`).click();
  await takeSteps(player, [act("switchMode")]);
  await player.locator(".sf-list.skill [data-field]").fill("Juggling 2");
  await player.keyboard.press("Enter");
  await expect.poll(() => hasItem("Juggling")).toBe(true);
  expect(fetched).toEqual([]);
  await player.close();

  const second = await preview.seat("assistant", { sheet: "none", onRequest });
  await takeSteps(second, [table]);
  await expect.poll(() => fetched.some((url) => url.includes("gm-tools"))).toBe(true);
  fetched.length = 0;
  await takeSteps(second, [tool("mug-hot")]);
  expect([await second.locator("#small-fortune-downtime").count(), fetched]).toEqual([1, []]);
  await second.close();
});

test("a window that cannot be downloaded says so", async () => {
  const own = await openPreview({ empty: true });
  const page = await own.seat("gm", { sheet: "none" });
  await page.route("**/chunks/**", (route) => route.abort());
  await takeSteps(page, [table, tool("file-import")]);
  await page.getByText("could not be downloaded").waitFor();
  await expect(own.close()).rejects.toThrow("ERR_FAILED");
});
