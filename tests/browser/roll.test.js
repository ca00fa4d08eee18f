import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CORES } from "../stand-in/table.js";
import { axe, openPreview } from "./harness.js";
import { tabTo } from "./keyboard.js";

const NAMES_AND_STATES = ["button-name", "label", "select-name", "aria-required-attr", "aria-valid-attr-value"];

let preview, gm, player;

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const dialog = () => player.getByRole("form", { name: "Roll for Mara Quill" });
const lastCard = (page) => page.locator("#chat .chat-log > [data-message-id]").last();
const drama = () => player.evaluate(() => game.user.character.system.drama.value);

async function strike(key) {
  await player.keyboard.press(key);
  await preview.settle();
}

describe.each(CORES)("on v%i", (core) => {
  beforeAll(async () => {
    preview = await openPreview();
    [gm, player] = [await preview.seat("gm", { core, sheet: "none" }), await preview.seat("player1", { core })];
  });
  afterAll(() => preview.close());

  test("a click on a Skill leads to a card that both seats read", async () => {
    await button(player, "Roll Knife").click();
    await dialog().getByRole("radio", { name: "Helps: Light-footed" }).check();
    await dialog().getByRole("radio", { name: "Cat's Landing: 1" }).check();
    await player.evaluate(() => standIn.dice(6, 5, 4, 2, 1, 3));
    await button(dialog(), "Roll").click();
    await preview.settle();
    for (const page of [gm, player]) {
      expect(await lastCard(page).innerText()).toMatch(/Knife\s+5 dice\s+Superior\s+Total\s+15.*Good Fortune\s+\+1/is);
    }
  });

  test("a difficulty that is typed and left by clicking Roll counts", async () => {
    await button(player, "Roll Burglary").click();
    await dialog().getByRole("spinbutton", { name: "Difficulty" }).fill("3");
    await button(dialog(), "Roll").dblclick();
    await preview.settle();
    expect(await lastCard(gm).innerText()).toMatch(/Burglary\s+3 dice/);
  });

  test("correcting a rank or Fortune again and again moves nothing under the pointer", async () => {
    await gm.evaluate(async () => {
      standIn.dice(6, 6, 6, 6, 2);
      await game.fortune.roll(game.actors.getName("Mara Quill"), { dice: 3, dialog: false, target: 11 });
    });
    await preview.settle();
    await lastCard(gm).getByText("Details").click();
    for (const name of ["Raise the rank", "Lower Fortune"]) {
      await button(lastCard(gm), name).scrollIntoViewIfNeeded();
      const place = await button(lastCard(gm), name).boundingBox();
      for (const _click of [1, 2]) {
        await gm.mouse.click(place.x + place.width / 2, place.y + place.height / 2);
        await preview.settle();
        expect(await button(lastCard(gm), name).boundingBox()).toEqual(place);
      }
    }
    expect(await lastCard(player).innerText()).toMatch(/Superhuman-20.*Rank corrected by the GM \(\+2\)/s);
  });

  test.each([
    ["Escape", () => player.keyboard.press("Escape")],
    [
      "the close button",
      () =>
        dialog()
          .getByRole("button", { name: /^Close/ })
          .click(),
    ],
  ])("%s leaves the dialog with nothing written, and the sheet open and focused", async (_how, leave) => {
    await button(player, "Roll Knife").click();
    await dialog().getByRole("radio", { name: "Cat's Landing: 2" }).check();
    preview.server.stats.reset();
    await leave();
    await preview.settle();
    expect([await dialog().count(), preview.server.stats.writes]).toEqual([0, 0]);
    expect(await button(player, "Roll Knife").evaluate((element) => element === document.activeElement)).toBe(true);
  });

  test("the keyboard alone rolls, spends Drama and takes damage, and the card reads out", async () => {
    const before = await drama();
    await tabTo(player, button(player, "Roll Fast Talk"));
    await strike("Enter");
    await tabTo(player, dialog().getByRole("radio", { name: "Not used: Light-footed" }));
    await strike("ArrowRight");
    expect(await dialog().ariaSnapshot()).toMatch(/radio "Helps: Light-footed" \[checked\]/);
    expect(await axe(player, ".sf-window", NAMES_AND_STATES)).toEqual([]);
    await player.evaluate(() => standIn.dice(1, 5, 4, 3, 2, 3));
    await strike("Enter");
    expect(await lastCard(player).ariaSnapshot()).toMatch(
      /5 dice.*Very good.*Total 12.*Fortune Die: 1, dropped.*2, dropped.*Bad Fortune/s,
    );
    await tabTo(player, button(lastCard(player), "+1 Fortune for 1 Drama"));
    await strike("Space");
    await gm.evaluate(() => game.fortune.applyDamage(game.actors.getName("Mara Quill"), 3).then(Boolean));
    await preview.settle();
    await tabTo(player, button(lastCard(player), "1 Drama Minor"));
    await strike("Enter");
    await tabTo(player, button(player, "Mark Trivial box 1"));
    await strike("Enter");
    expect(await drama()).toBe(before - 2);
    expect(await player.getByRole("button", { name: /^(Trivial|Minor) wound/, expanded: false }).count()).toBe(2);
    expect(await axe(player, ".sf-sheet, #chat .sf-card", NAMES_AND_STATES)).toEqual([]);
  });
});
