// What docs/dev/foundry-api.md lists as unconfirmed, by the ids that it gives. Printing takes a person: see printing.ts.
import { t } from "../../foundry/text";
import { expectSame, pause, Untestable, type Checks } from "../expect";
import { makeActor } from "../scratch";
import { trayPlace } from "./campaign";
import { expectInLog, postNote } from "./chat";
import { directoryRow, sceneBackground } from "./first-evening";
import { deferredRoll, pageDrop, sheetClasses, sheetStays, typeChange } from "./sheets";
import { styles } from "./styles";

export const ASSUMED: Checks = {
  async deleteMessage() {
    const actor = await makeActor("npc");
    const { id } = await postNote(actor);
    await expectInLog(id);
    // As from a second GM. The log draws the one and fades out the other in its own time.
    await postNote(actor, id);
    await pause(500);
    await expectInLog(id);
    await (ui.chat as { deleteMessage?(id: string): unknown }).deleteMessage?.(id);
    await expectInLog(id, 0);
  },

  async hookOrder() {
    const message = await postNote(await makeActor("npc"));
    const calls: number[] = [];
    const ids = [1, 2].map((place) =>
      Hooks.on("renderChatMessageHTML", (drawn) => void (drawn === message && calls.push(place))),
    );
    try {
      await expectInLog(message.id);
      calls.length = 0;
      // Swaps these two listeners, and moves no other.
      Hooks.events.renderChatMessageHTML?.sort((a, b) => (ids.includes(a.id) && ids.includes(b.id) ? b.id - a.id : 0));
      await message.renderHTML();
    } finally {
      for (const id of ids) Hooks.off("renderChatMessageHTML", id);
    }
    expectSame({ order: calls.slice(0, 2) }, { order: [2, 1] });
  },

  async ownerBeforeCreation() {
    const [player] = game.users.filter(({ isGM }) => !isGM);
    if (!player) throw new Untestable(t("SF.Check.Skip.noPlayer"));
    const ownership = { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
    const { hasPlayerOwner } = new Actor.implementation({ type: "d20", name: t("SF.Check.Title"), ownership });
    expectSame({ hasPlayerOwner }, { hasPlayerOwner: true });
  },

  directoryRow,
  trayPlace,
  sceneBackground,
  pageDrop,
  deferredRoll,
  sheetClasses,
  sheetStays,
  typeChange,
  styles,
};
