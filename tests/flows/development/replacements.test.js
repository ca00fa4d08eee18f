// Stuff that is lost and Traits that are traded in stay on the sheet, struck out. A new one is another thing.
import { expect, test } from "vitest";
import { item, mara, openDevelopment, openLife, roll, unfold } from "../life.js";
import { editing, sheetOf } from "../moves.js";
import { onBothCores } from "../party.js";

async function lose(gm, name) {
  const sheet = await sheetOf(gm);
  await gm.user.click(sheet, `More about ${name}`);
  await gm.user.click(sheet, "Lost for good");
  return sheet;
}

onBothCores("a replacement", (core) => {
  test("can be typed in under the old name, and is the one that a macro means", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    await lose(gm, "Father's Picks");
    await gm.user.click(await unfold(gm, await openDevelopment(gm), "Light-footed"), "Trade in: Light-footed");
    await expect(roll(player1, { helpful: "Light-footed" })).rejects.toThrow("lost for good");

    const sheet = await editing(player1);
    for (const [type, text] of Object.entries({ stuff: "Father's Picks 1", trait: "Light-footed" })) {
      await player1.user.type(sheet.querySelector(`[data-type=${type}] input[data-field=name]`), undefined, text);
      await player1.user.press("Enter");
    }
    const card = await roll(player1, { helpful: "Light-footed", stuff: { "Father's Picks": 1 } });
    expect(card.system.thrown).toMatchObject({ pool: 3, featPoints: 1 });
    expect(item(gm, "Father's Picks").system.level).toBe(2);
  });

  test("that is dropped on the sheet is whole, even if Foundry would keep its id", async () => {
    const { gm } = await openLife(core);
    gm.window.foundry.applications.sheets.ActorSheetV2.prototype._onDropItem = function (_event, dropped) {
      return this.actor.createEmbeddedDocuments("Item", [dropped.toObject()], { keepId: true });
    };
    const rope = await gm.Item.create({ type: "stuff", name: "Rope" });
    await gm.user.drag(rope, await sheetOf(gm));
    const sheet = await lose(gm, "Rope");
    await item(gm, "Rope").delete();
    await gm.user.drag(rope, sheet);
    expect((await roll(gm, { stuff: { Rope: 1 } })).system.thrown.payments).toMatchObject([{ uses: 1 }]);
    expect(mara(gm).items.filter(({ name }) => name === "Rope")).toHaveLength(1);
  });
});
