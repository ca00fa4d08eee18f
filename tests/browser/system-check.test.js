import { afterAll, beforeAll, expect, test } from "vitest";
import { axe, openPreview } from "./harness.js";

let preview;
beforeAll(async () => (preview = await openPreview()));
afterAll(() => preview.close());

test.each([
  [13, "light"],
  [14, "dark"],
])("the System check passes in a browser on v%i, and its window reads well in %s", async (core, theme) => {
  const page = await preview.seat("gm", { core, theme, sheet: "none" });
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.evaluate(() => ui.settings.activate());
  await button("System check").click();
  await button("Run the check").waitFor();
  expect(await axe(page, "#small-fortune-check")).toEqual([]);
  await button("Run the check").click();
  await button("Copy the report").waitFor({ timeout: 120_000 });

  const text = await page.locator("#small-fortune-check").innerText();
  expect(text).toContain("No check failed");
  expect(text).toMatch(/Styles\s+Ours are loaded/);
  expect(text).toMatch(/Icons\s+All \d+ on the sheets/);
  expect(await axe(page, "#small-fortune-check")).toEqual([]);
  await page.close();
});
