// What docs/dev/foundry-api.md lists as unconfirmed, by the ids that it gives. Printing takes a person: see printing.ts.
import { pause, type Checks } from "../expect";
import { makeActor } from "../scratch";
import { expectInLog, postNote } from "./chat";
import { directoryRow, sceneBackground } from "./first-evening";
import { sheetStays, typeChange } from "./sheets";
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

  directoryRow,
  sceneBackground,
  sheetStays,
  typeChange,
  styles,
};
