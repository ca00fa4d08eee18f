import { request } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { FIXTURE } from "../stand-in/ui/fixture/table.js";
import { startPreview } from "../preview/server.js";
import { axe, findBrowser, openPreview } from "./harness.js";

let preview;
beforeAll(async () => {
  preview = await openPreview({ empty: true, systemDir: FIXTURE });
});
afterAll(() => preview.close());

async function sheetOf(page, name) {
  await page.evaluate((hero) => Actor.create({ name: hero, type: "hero" }).then(() => standIn.settle()), name);
  await page.locator("#cast").getByRole("button", { name }).click();
  return page.getByRole("form", { name: `Hero: ${name}` });
}

function status(path, headers) {
  return new Promise((resolve, reject) => {
    const asked = request(preview.url, { path, headers }, (response) => resolve(response.resume().statusCode));
    asked.on("error", reject).end();
  });
}

test("two tabs on different profiles share one world", async () => {
  const [gm, player] = [await preview.seat("gm"), await preview.seat("player1", { core: 13 })];
  await player.evaluate(() => standIn.dice(4, 6));
  await player.getByRole("textbox", { name: "Chat message" }).fill("/r 2d6");
  await player.keyboard.press("Enter");
  await preview.settle();
  expect(await gm.locator("#chat .dice-total").textContent()).toBe("10");
});

test.each(["light", "dark"])("the shell has no axe violations in %s", async (theme) => {
  const page = await preview.seat("gm", { theme });
  await sheetOf(page, `Ada ${theme}`);
  for (const tab of ["Actors", "Combat", "Settings", "Chat"]) {
    await page.locator("#sidebar-tabs").getByRole("button", { name: tab }).click();
    expect(await axe(page)).toEqual([]);
  }
});

test("a window is dragged, stays in view, and is resized except along an axis left at auto", async () => {
  const page = await preview.seat("gm");
  const sheet = await sheetOf(page, "Bea");
  async function pull(handle, x, y) {
    await sheet.locator(handle).hover();
    await page.mouse.down();
    await page.mouse.move(x, y);
    await page.mouse.up();
  }
  await pull(".window-title", 1, 1);
  const { height } = await sheet.boundingBox();
  await pull(".window-resize-handle", 793, 493);
  const box = await sheet.boundingBox();
  expect(box).toMatchObject({ x: 0, y: 0 });
  expect([box.width, box.height]).toEqual([expect.closeTo(800, -1), height]);
});

test("on v14 a sheet works in a window of its own, and comes back", async () => {
  const page = await preview.seat("gm");
  const sheet = await sheetOf(page, "Cy");
  await sheet.getByRole("button", { name: "Toggle Controls" }).click();
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("menuitem", { name: "Detach" }).click(),
  ]);
  await preview.settle();
  await popup.getByLabel("Brave").check();
  await preview.settle();
  expect(await page.evaluate(() => game.actors.getName("Cy").system.brave)).toBe(true);
  await page.evaluate(() =>
    game.actors
      .getName("Cy")
      .sheet.attachWindow()
      .then(() => standIn.settle()),
  );
  expect(await sheet.getByLabel("Brave").isChecked()).toBe(true);
});

test("the server refuses other sites, and paths outside its folders", async () => {
  expect(await status("/")).toBe(200);
  expect(await status("/", { host: "elsewhere.invalid" })).toBe(403);
  expect(await status("/", { origin: "http://elsewhere.invalid" })).toBe(403);
  expect(await status("/preview/../../package.json")).toBe(404);
  expect(await status("/preview/..%2f..%2fpackage.json")).toBe(404);
  expect(await status("/%E0")).toBe(400);
  const upgrade = {
    connection: "Upgrade",
    upgrade: "websocket",
    "sec-websocket-version": 13,
    "sec-websocket-key": btoa("sixteen letters."),
  };
  expect(await status("/world?seat=gm", { ...upgrade, origin: "http://elsewhere.invalid" })).toBe(401);
});

test("the manifest leads to its zip", async () => {
  const manifest = await (await fetch(`${preview.url}/system.json`)).json();
  expect(manifest.manifest).toBe(`${preview.url}/system.json`);
  expect((await (await fetch(manifest.download)).text()).slice(0, 2)).toBe("PK");
});

test("a busy port and a missing browser are explained", async () => {
  const port = Number(new URL(preview.url).port);
  await expect(startPreview({ port, empty: true })).rejects.toThrow(`Port ${port} is already in use`);
  expect(() => findBrowser({ CHROME_PATH: "no-such-browser" })).toThrow("CHROME_PATH");
});
