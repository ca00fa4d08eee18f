import { documentAt } from "../foundry/actors";
import { SYSTEM } from "../foundry/system";
import { report } from "../foundry/text";

/** The uuid of an item on an actor of this world, an unlinked token's included. */
export const OWNED_ITEM = /^(?:Scene\.\w+\.Token\.\w+\.)?Actor\.\w+\.Item\.\w+$/;

const COMMAND = "/fortune ";

interface Appearance {
  name: string;
  img: string | null;
}

declare global {
  interface FlagConfig {
    /** The item's name and picture as the macro last copied them. */
    Macro: { "small-fortune": { copied?: Appearance } };
  }
}

function itemUuidOf({ command }: Macro.Implementation): string | null {
  const uuid = command.slice(COMMAND.length);
  return command.startsWith(COMMAND) && OWNED_ITEM.test(uuid) ? uuid : null;
}

const ownMacrosFor = (uuid: string) => game.macros.filter((macro) => macro.isAuthor && itemUuidOf(macro) === uuid);

/** A chat macro, because those also run for players who may not use scripts. */
async function assignToSlot(uuid: string, slot: number): Promise<void> {
  const item: unknown = await fromUuid(uuid);
  if (!(item instanceof Item)) return;
  const copied = { name: item.name, img: item.img };
  const macro =
    ownMacrosFor(uuid)[0] ??
    (await Macro.implementation.create({
      ...copied,
      type: "chat",
      command: COMMAND + uuid,
      flags: { [SYSTEM]: { copied } },
    }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Copies the item's new name and picture, except where the user has given the macro their own. */
async function updateMacro(macro: Macro.Implementation, { name, img }: Appearance): Promise<void> {
  const stored = macro.flags[SYSTEM]?.copied;
  if (stored?.name === name && stored.img === img) return;
  // A macro from release 0.2 has no flag. Whatever differs from its item may be the user's choice, so it stays.
  const copied = stored ?? { name, img };
  await macro.update({
    name: macro.name === copied.name ? name : macro.name,
    img: macro.img === copied.img ? img : macro.img,
    flags: { [SYSTEM]: { copied: { name, img } } },
  });
}

/** Catches up with items that changed while this user was away. */
async function updateOwnMacros(): Promise<void> {
  for (const macro of game.macros.filter(({ isAuthor }) => isAuthor)) {
    const uuid = itemUuidOf(macro);
    const item = uuid && (await documentAt(uuid));
    if (item instanceof Item) await updateMacro(macro, item);
  }
}

/** Items of one type share a picture, so each of our slots also shows its macro's name. */
function labelSlots(hotbar: HTMLElement): void {
  for (const slot of hotbar.querySelectorAll<HTMLElement>(".slot[data-slot]")) {
    slot.querySelector(".sf-slot-label")?.remove();
    const macro = game.macros.get(game.user.hotbar[Number(slot.dataset.slot)] ?? "");
    if (!macro || !itemUuidOf(macro)) continue;
    const label = { className: "sf-slot-label", textContent: macro.name, ariaHidden: "true" };
    slot.append(Object.assign(document.createElement("span"), label));
  }
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (bar, data, slot) => {
    const { uuid = "" } = data as { uuid?: string };
    if (!OWNED_ITEM.test(uuid)) return true;
    if (!bar.locked) assignToSlot(uuid, Number(slot)).catch(report);
    return false;
  });
  Hooks.on("renderHotbar", (_hotbar, element) => labelSlots(element));
  Hooks.on("updateItem", (item, changes) => {
    if (!("name" in changes || "img" in changes)) return;
    for (const macro of ownMacrosFor(item.uuid)) updateMacro(macro, item).catch(report);
  });
  Hooks.once("ready", () => void updateOwnMacros().catch(report));
}
