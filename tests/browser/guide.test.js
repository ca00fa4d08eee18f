import { expect, onTestFinished, test } from "vitest";
import { openPreview } from "./harness.js";

test("each of the preview's things to try opens what it names, and none is covered at first", async () => {
  const preview = await openPreview();
  onTestFinished(() => preview.close());
  const shows = {
    "Roll a Skill": ".sf-character",
    "Fight a round": "#combat .sf-board",
    "Run the table": ".sf-table",
    "Learn the rules": ".journal-sheet",
    "See Fortune's Die": ".sf-sheet .sf-d20",
  };
  for (const [seat, count, other] of [
    ["gm", 5, "player1"],
    ["player1", 4, "gm"],
  ]) {
    const page = await preview.seat(seat);
    const steps = await page.locator("#guide button").all();
    expect(steps).toHaveLength(count);
    for (const step of steps) {
      await step.click();
      await page.locator(shows[await step.locator("b").innerText()]).waitFor();
    }
    expect(await page.locator("#guide a").getAttribute("href")).toContain(`seat=${other}`);
  }
});
