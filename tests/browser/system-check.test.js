import { afterAll, beforeAll, expect, test } from "vitest";
import { axe, openPreview } from "./harness.js";

let preview;
beforeAll(async () => (preview = await openPreview()));
afterAll(() => preview.close());

test.each([
  [13, "light", "Yes", "passed"],
  [14, "dark", "No", "failed"],
])(
  "the System check passes in a browser on v%i, and its window reads well in %s",
  async (core, theme, answer, section) => {
    const page = await preview.seat("gm", { core, theme, sheet: "none" });
    const button = (name) => page.getByRole("button", { name, exact: true });
    await page.evaluate(() => ui.settings.activate());
    await button("System check").click();
    await button("Run the check").waitFor();
    expect(await axe(page, "#small-fortune-check")).toEqual([]);
    await button("Run the check").click();
    await button("Copy the report").waitFor({ timeout: 120_000 });

    const text = (part = "") => page.locator(`#small-fortune-check ${part}`).innerText();
    expect(await text()).toContain("No check failed");
    expect(await text("[data-key=passed]")).toMatch(/Icons\s+All \d+ on the sheets[^]*Styles/);
    expect(await text("[data-key=untested]")).toContain("Printing");
    expect(await axe(page, "#small-fortune-check")).toEqual([]);

    await button("Open the print dialog").click();
    await page.frameLocator(".sf-print-frame").locator("main[style]").waitFor({ state: "attached" });
    await button(answer).click();
    await page.locator(`#small-fortune-check [data-key=${section}]`, { hasText: "Printing" }).waitFor();
    expect(await text("[role=status]")).toContain(answer === "Yes" ? "No check failed" : "1 check failed");
    expect(await axe(page, "#small-fortune-check")).toEqual([]);
    await page.close();
  },
);
