import { report } from "../foundry/text";

/** The uuid of an item on an actor of this world, an unlinked token's included. */
export const OWNED_ITEM = /^(?:Scene\.\w+\.Token\.\w+\.)?Actor\.\w+\.Item\.\w+$/;

/** A chat macro, because those also run for players who may not use scripts. */
async function assign(uuid: string, slot: number): Promise<void> {
  const item: unknown = await fromUuid(uuid);
  if (!(item instanceof Item)) return;
  const command = `/fortune ${uuid}`;
  const macro =
    game.macros.find((known) => known.isAuthor && known.command === command) ??
    (await Macro.implementation.create({ name: item.name, img: item.img, type: "chat", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function followHotbar(): void {
  Hooks.on("hotbarDrop", (bar, data, slot) => {
    const { uuid = "" } = data as { uuid?: string };
    if (!OWNED_ITEM.test(uuid)) return true;
    if (!bar.locked) assign(uuid, Number(slot)).catch(report);
    return false;
  });
}
