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

const fromEndOf = (page) =>
  page.locator("#chat .chat-scroll").evaluate((it) => it.scrollHeight - it.scrollTop - it.clientHeight);

async function fillLog(page) {
  await page.evaluate(async () => {
    const mara = game.actors.getName("Mara Quill");
    for (let count = 0; count < 6; count++) {
      standIn.dice(3, 3);
      await game.fortune.roll(mara, { dialog: false });
    }
  });
  await preview.settle();
}

async function say(page) {
  await page.evaluate(() => ChatMessage.create({ content: "Meanwhile…" }).then(Boolean));
  await preview.settle();
}

test("a seat that is opened on a long log follows new messages", async () => {
  const gm = await preview.seat("gm", { sheet: "none" });
  await fillLog(gm);
  const player = await preview.seat("player1", { sheet: "none" });
  await say(gm);
  expect(await fromEndOf(player)).toBeLessThan(2);
  await Promise.all([gm.close(), player.close()]);
});

test("a log that was held still for a pressed button follows the next message, unless it is scrolled back", async () => {
  const gm = await preview.seat("gm", { sheet: "none" });
  const player = await preview.seat("player1", { sheet: "none" });
  /** The player's pointer rests on the button as their card gains two lines. */
  async function improveAndCorrect() {
    await fillLog(player);
    await player.locator('#chat [data-action="improve"]').last().click();
    await preview.settle();
    await gm.locator("#chat summary").last().click();
    await gm.locator('#chat [data-action="correctRank"]').last().click();
    await preview.settle();
    await expect.poll(() => fromEndOf(player)).toBeGreaterThan(40);
  }

  await improveAndCorrect();
  await say(gm);
  expect(await fromEndOf(player)).toBeLessThan(2);

  await improveAndCorrect();
  await player.mouse.wheel(0, -800);
  await expect.poll(() => fromEndOf(player)).toBeGreaterThan(800);
  await say(gm);
  expect(await fromEndOf(player)).toBeGreaterThan(800);
  await Promise.all([gm.close(), player.close()]);
});
