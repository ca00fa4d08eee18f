// In Chromium: the time from a click to its first visible answer, and to its result.
import { openPreview } from "../../tests/browser/harness.js";
import { median } from "./measure.js";
import { ratio, section } from "./report.js";
import { D20, HERO } from "./world.js";

const RUNS = 5;
const NEWEST_CARD = "#chat .chat-log > :last-child";

const openSheet = (name) => (page) =>
  page.evaluate((actor) => void game.actors.getName(actor).sheet.render({ force: true }), name);
const openTab = (name) => (page) => page.evaluate((tab) => ui[tab].activate(), name);
const closeWindows = (page) =>
  page.evaluate(async () => {
    for (const app of foundry.applications.instances.values()) if (app.hasFrame) await app.close({ animate: false });
  });
const undeclare = (page) =>
  page.evaluate(async () => {
    const [{ id, system }] = game.combat.combatants.contents;
    const stances = Object.fromEntries(Object.keys(system.stances).map((foe) => [foe, { ready: false }]));
    await game.combat.combatants.get(id).update({ system: { stances } });
  });

const SKILL = '.application [data-action=useItem]:has-text("skill 1")';

/** `open` runs once and `before` ahead of each click. The result is there when what `result` matches has changed. */
const CLICKS = [
  { name: "Roll a Skill", open: openSheet(HERO), control: SKILL, modifiers: ["Shift"], result: NEWEST_CARD },
  {
    name: "Open the roll dialog",
    open: openSheet(HERO),
    control: SKILL,
    result: ".application:has([data-action=roll])",
    after: (page) => page.keyboard.press("Enter"),
  },
  {
    name: "Buy Fortune",
    before: (page) =>
      page.evaluate(
        async (name) => void (await game.fortune.roll(game.actors.getName(name), { dialog: false, skill: "skill 1" })),
        HERO,
      ),
    control: `${NEWEST_CARD} [data-action=improve]`,
    result: `${NEWEST_CARD} .sf-card`,
  },
  {
    name: "Edit a character",
    open: openSheet(HERO),
    control: ".application [data-action=switchMode]",
    result: ".application [data-action=switchMode]",
  },
  {
    name: "Award Drama at the GM's table",
    open: (page) => page.evaluate(() => void game.fortune.openTable()),
    control: ".sf-party [data-action=award]",
    result: ".sf-party [data-actor]",
  },
  { name: "d20 save", open: openSheet(D20), control: ".application [data-action=rollSave]", result: NEWEST_CARD },
  {
    name: "Ready",
    open: openTab("combat"),
    before: undeclare,
    control: "#combat [data-action=ready]",
    result: "#combat [data-action=ready]",
  },
];

/**
 * Runs in the page. `window.timed` resolves to the milliseconds from the next click to two frames: the first that shows
 * any answer, such as a busy button, and the first that shows the result.
 */
function watchNextClick(result) {
  const shown = () => {
    const element = document.querySelector(result);
    return element && `${element.dataset.messageId} ${element.textContent}`;
  };
  const before = shown();
  const hasResult = () => shown() !== before;
  const hasAnswer = () => hasResult() || !!document.querySelector("[aria-busy=true]");
  const untilPainted = (isThere, since) =>
    new Promise((resolve) => {
      // A timer that is set in an animation frame runs once that frame is painted.
      const check = () =>
        isThere() ? setTimeout(() => resolve(performance.now() - since)) : requestAnimationFrame(check);
      requestAnimationFrame(check);
      setTimeout(() => resolve(null), 30_000);
    });
  window.timed = new Promise((resolve) => {
    const clicked = ({ timeStamp }) =>
      resolve(Promise.all([hasAnswer, hasResult].map((test) => untilPainted(test, timeStamp))));
    document.addEventListener("click", clicked, { capture: true, once: true });
  });
}

async function timeClick({ preview, page }, { name, before, control, modifiers, result, after }) {
  await before?.(page);
  await preview.settle();
  // A control that appears under a resting pointer ignores a click at first.
  await page.mouse.move(0, 0);
  await page.evaluate(watchNextClick, result);
  await page.locator(control).first().click({ modifiers });
  const ms = await page.evaluate(() => window.timed);
  if (ms.includes(null)) throw new Error(`${name} showed no result.`);
  await preview.settle();
  await after?.(page);
  return ms;
}

export async function inChromium(worlds) {
  const seats = [];
  const lines = [];
  try {
    for (const { size: _size, ...world } of worlds) {
      const seat = { preview: await openPreview({ world }) };
      seats.push(seat);
      seat.page = await seat.preview.seat("gm", { sheet: "none" });
    }
    for (const click of CLICKS) {
      for (const { page } of seats) {
        await closeWindows(page);
        await click.open?.(page);
      }
      const times = seats.map(() => []);
      // The worlds take turns, so that other work on the machine slows both alike.
      for (let left = RUNS; left; left--) {
        for (const [index, seat] of seats.entries()) times[index].push(await timeClick(seat, click));
      }
      const figures = [0, 1].map((frame) => times.map((runs) => median(runs.map((run) => run[frame]))));
      lines.push([click.name, ...figures.flatMap((ms) => [ms.map(Math.round).join(" / "), ratio(ms)])]);
    }
  } finally {
    for (const { preview } of seats) await preview.close();
  }
  return section("Clicks in Chromium", [["Click", "First answer, ms", "Growth", "Result, ms", "Growth"], ...lines]);
}
