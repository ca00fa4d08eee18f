// The chat log as cards change in it, which takes a real layout.
import { afterAll, beforeAll, expect, test } from "vitest";
import { openPreview } from "./harness.js";

let preview;
beforeAll(async () => (preview = await openPreview()));
afterAll(() => preview.close());

test("a log at its end stays there when a card grows, and one scrolled back is left alone", async () => {
  const gm = await preview.seat("gm", { sheet: "none" });
  const log = gm.locator("#chat .chat-scroll");
  const fromEnd = () => log.evaluate((it) => it.scrollHeight - it.scrollTop - it.clientHeight);
  const height = () => log.evaluate((it) => it.scrollHeight);
  const id = await gm.evaluate(async () => {
    ui.chat.activate();
    const mara = game.actors.getName("Mara Quill");
    for (let count = 0; count < 6; count++) await game.fortune.roll(mara, { dialog: false });
    return (await game.fortune.awardDrama(mara, 1)).id;
  });
  await preview.settle();

  /** Makes the last card taller at its next redraw, as an answer to it would. */
  async function grow(lines) {
    const before = await height();
    await gm.evaluate(
      async ([id, lines]) => {
        game.messages.get(id).system.label = "A long reason. ".repeat(3 * lines);
        Hooks.callAll("updateChatMessage", game.messages.get(id), {}, {}, game.user.id);
      },
      [id, lines],
    );
    await expect.poll(height).toBeGreaterThan(before + 40);
  }

  await grow(5);
  await expect.poll(fromEnd).toBeLessThan(2);
  await log.evaluate((it) => it.scrollTo({ top: 100, behavior: "instant" }));
  await grow(10);
  await gm.waitForTimeout(100);
  expect(await log.evaluate((it) => it.scrollTop)).toBe(100);
});
