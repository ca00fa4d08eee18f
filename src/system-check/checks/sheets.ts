// How Foundry's sheet classes treat ours.
import { SYSTEM } from "../../foundry/system";
import { refuse } from "../../foundry/text";
import { replacement } from "../../foundry/versions";
import { addEntry } from "../../ledger/write";
import { ownData } from "../../small-fortune/actors/actor-model";
import { detailsOf } from "../../small-fortune/items/details";
import { eventually, expectSame, pause, type Checks } from "../expect";
import { itemOf, makeActor } from "../scratch";
import { inSheet } from "./screens";

const MIN_EDITOR_HEIGHT = 200;

export const SHEETS: Checks = {
  async editor() {
    const item = itemOf(await makeActor("character"), "goal");
    const stored = () => detailsOf(item).description;
    let height = 0;
    await inSheet(item, async (sheet) => {
      const editor = sheet.querySelector("prose-mirror") ?? refuse("SF.Check.Blank");
      Object.assign(editor, { open: true });
      const page = (await eventually(() => editor.querySelector(".ProseMirror"))) ?? refuse("SF.Check.Blank");
      page.innerHTML = "<p>1</p>";
      // The editor reads what was typed a moment later.
      await pause(200);
      height = page.clientHeight;
      Object.assign(editor, { open: false });
      await eventually(stored);
    });
    expectSame({ description: stored() }, { description: "<p>1</p>" });
    // A page that lays nothing out gives no height.
    if (height) expectSame({ height: Math.min(height, MIN_EDITOR_HEIGHT) }, { height: MIN_EDITOR_HEIGHT });
  },

  async folderDrop() {
    const folder =
      game.packs.get(`${SYSTEM}.goals`)?.folders.contents[0] ?? refuse("SF.Check.EmptyPack", { name: "goals" });
    const actor = await makeActor("character");
    const before = actor.items.size;
    await inSheet(actor, async (sheet) => {
      const dataTransfer = { getData: () => JSON.stringify(folder.toDragData()) };
      sheet.dispatchEvent(Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }));
      await eventually(() => actor.items.size > before);
    });
    expectSame({ added: actor.items.size - before }, { added: folder.contents.length });
  },
};

/** A ledger entry redraws an open sheet in place, so that what is being typed stays. */
export async function sheetStays(): Promise<void> {
  const actor = await makeActor("character");
  await inSheet(actor, async (sheet) => {
    const field = sheet.querySelector("input") ?? refuse("SF.Check.Blank");
    await addEntry(ownData(actor), "first", { reason: "award", drama: 1 });
    await pause(500);
    expectSame({ sameField: field.isConnected }, { sameField: true });
  });
}

/** Each type has a sheet class of its own. */
export async function typeChange(): Promise<void> {
  const actor = await makeActor("object");
  const before = actor.sheet;
  const change: object = { type: "npc", ...replacement("system", {}) };
  await actor.update(change);
  expectSame({ newSheet: await eventually(() => actor.sheet !== before) }, { newSheet: true });
}
