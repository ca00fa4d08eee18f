// How Foundry's sheet classes treat ours.
import { SYSTEM } from "../../foundry/system";
import { refuse, t } from "../../foundry/text";
import { replacement } from "../../foundry/versions";
import { addEntry } from "../../ledger/write";
import { ownData } from "../../small-fortune/actors/actor-model";
import { detailsOf } from "../../small-fortune/items/details";
import { openSheet } from "../../ui/open-sheet";
import { eventually, expectSame, pause, Untestable, type Checks } from "../expect";
import { itemOf, makeActor } from "../scratch";
import { inSheet } from "./screens";

const MIN_EDITOR_HEIGHT = 200;

function drop(data: object, target: Element): void {
  const dataTransfer = { getData: () => JSON.stringify(data) };
  target.dispatchEvent(Object.assign(new Event("drop", { bubbles: true, cancelable: true }), { dataTransfer }));
}

/** Opens the editor of an item's description for a moment, and gives `inspect` the element that is typed in. */
async function inEditor(item: Item.Implementation, inspect: (page: Element, editor: Element) => unknown) {
  await inSheet(item, async (sheet) => {
    const editor = sheet.querySelector("prose-mirror") ?? refuse("SF.Check.Blank");
    let announced = false;
    sheet.addEventListener("open", () => (announced = true), { capture: true });
    Object.assign(editor, { open: true });
    const page = (await eventually(() => editor.querySelector(".ProseMirror"))) ?? refuse("SF.Check.Blank");
    await inspect(page, editor);
    expectSame({ openEvent: await eventually(() => announced) }, { openEvent: true });
  });
}

const historyOf = (actor: Actor.Implementation) => Object.values(ownData(actor).ledger).map(({ reason }) => reason);

/** Drops one character's Stuff on another's sheet, which can be made to act as it does for an observer. */
async function moveStuff(isEditable: boolean): Promise<void> {
  const giver = await makeActor("character");
  const receiver = await makeActor("character");
  const stuffOf = ({ items }: Actor.Implementation) => items.filter(({ type }) => type === "stuff").length;
  Object.defineProperty(receiver.sheet, "isEditable", { value: isEditable });
  await inSheet(receiver, async (sheet) => {
    drop(itemOf(giver, "stuff").toDragData(), sheet);
    await eventually(() => stuffOf(receiver) === 2, 6);
  });
  expectSame(
    { stuff: [giver, receiver].map(stuffOf), history: [giver, receiver].flatMap(historyOf) },
    { stuff: [0, 2], history: ["gave", "received"] },
  );
}

export const SHEETS: Checks = {
  async editor() {
    const item = itemOf(await makeActor("character"), "goal");
    const stored = () => detailsOf(item).description;
    await inEditor(item, async (page, editor) => {
      page.innerHTML = "<p>1</p>";
      // The editor reads what was typed a moment later.
      await pause(200);
      Object.assign(editor, { open: false });
      await eventually(stored);
    });
    expectSame({ description: stored() }, { description: "<p>1</p>" });
  },

  editorHeight: async () =>
    inEditor(itemOf(await makeActor("character"), "goal"), async (page) => {
      // The toolbar takes its room a moment later.
      await pause(200);
      if (!page.clientHeight) throw new Untestable(t("SF.Check.Skip.styles"));
      expectSame({ height: Math.min(page.clientHeight, MIN_EDITOR_HEIGHT) }, { height: MIN_EDITOR_HEIGHT });
    }),

  async descriptionRolls() {
    const description = "<p>[[@abilities.str.mod + 100]]</p>";
    const actor = await makeActor("d20", { description, abilities: { str: { base: 4 } } });
    const gear = itemOf(actor, "gear");
    await gear.update({ system: { description } });
    const totals: (string | undefined)[] = [];
    for (const document of [actor, gear])
      await inSheet(document, (sheet) => totals.push(sheet.querySelector(".inline-roll")?.textContent.trim()));
    expectSame({ totals }, { totals: ["104", "104"] });
  },

  stuffMoves: () => moveStuff(true),

  observerDrop: () => moveStuff(false),

  async sheetOutlivesOpener() {
    const actor = await makeActor("character");
    const item = itemOf(actor, "goal");
    await inSheet(actor, async () => void (await openSheet(item, actor.sheet as object)));
    // A child window would be closing by now.
    await pause(500);
    const open = !!item.sheet?.rendered;
    await item.sheet?.close();
    expectSame({ open }, { open: true });
  },

  async folderDrop() {
    const folder =
      game.packs.get(`${SYSTEM}.goals`)?.folders.contents[0] ?? refuse("SF.Check.EmptyPack", { name: "goals" });
    const actor = await makeActor("character");
    const before = actor.items.size;
    await inSheet(actor, async (sheet) => {
      drop(folder.toDragData(), sheet);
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

/** A roll in a description that waits for a click takes its numbers from the sheet's actor. */
export async function deferredRoll(): Promise<void> {
  const description = "<p>[[/r 7300 + @abilities.str.mod]]</p>";
  const actor = await makeActor("d20", { description, abilities: { str: { base: 4 } } });
  let total: number | undefined;
  // Its message would be public, so it is read and stopped.
  const hook = Hooks.on("preCreateChatMessage", ({ rolls: [roll] }) => {
    if (!roll?.formula.startsWith("7300")) return true;
    total = roll.total;
    return false;
  });
  await inSheet(actor, async (sheet) => {
    sheet.querySelector<HTMLElement>(".inline-roll")?.click();
    await eventually(() => total);
  }).finally(() => Hooks.off("preCreateChatMessage", hook));
  expectSame({ total }, { total: 7304 });
}

/** Each type has a sheet class of its own. */
export async function typeChange(): Promise<void> {
  const actor = await makeActor("object");
  const before = actor.sheet;
  const change: object = { type: "npc", ...replacement("system", {}) };
  await actor.update(change);
  expectSame({ newSheet: await eventually(() => actor.sheet !== before) }, { newSheet: true });
}

/** A journal page can be dropped on a Connection, to link them. */
export async function pageDrop(): Promise<void> {
  const [journal] = (await game.packs.get(`${SYSTEM}.gm-guide`)?.getDocuments()) ?? [];
  const page = journal instanceof JournalEntry ? journal.pages.contents[0] : undefined;
  if (!page) refuse("SF.Check.EmptyPack", { name: "gm-guide" });
  const actor = await makeActor("character");
  const connection = itemOf(actor, "connection");
  const isLinked = () => JSON.stringify(connection.toObject()).includes(page.uuid);
  await inSheet(actor, async (sheet) => {
    drop(page.toDragData(), sheet.querySelector(`[data-item-id="${connection.id}"]`) ?? refuse("SF.Check.Blank"));
    await eventually(isLinked);
  });
  expectSame({ linked: isLinked() }, { linked: true });
}

/** Every type's sheet is registered under one id. */
export async function sheetClasses(): Promise<void> {
  const character = await makeActor("character");
  const object = await makeActor("object");
  expectSame({ differ: character.sheet?.constructor !== object.sheet?.constructor }, { differ: true });
}
