// What docs/dev/foundry-api.md lists as unconfirmed, by the ids that it gives. Printing takes a person: see printing.ts.
import { audienceFor } from "../../foundry/audience";
import { make, makeActor } from "../scratch";
import { expectSame, pause, type Checks } from "../verdict";
import { expectInLog, NOTE, postNote } from "./chat";
import { directoryRow, sceneBackground } from "./first-evening";
import { styles } from "./looks";

export const ASSUMED: Checks = {
  async order() {
    // Neither their ids nor their senders' clocks are in order, so only the server can have put them so.
    const notes = ["z", "a", "m"].map((letter, index) => ({
      ...NOTE,
      ...audienceFor("self"),
      _id: letter + foundry.utils.randomID(15),
      timestamp: Date.now() - index * 1000,
    }));
    await Promise.all(notes.map((note) => make(ChatMessage, note)));
    const places = game.messages.contents.map(({ id }) => notes.findIndex(({ _id }) => _id === id));
    expectSame({ order: places.filter((index) => index >= 0) }, { order: [0, 1, 2] });
  },

  async deleteMessage() {
    const actor = await makeActor("npc");
    const { id } = await postNote(actor);
    await expectInLog(id);
    // As from a second GM. The log draws the one and fades out the other in its own time.
    await postNote(actor, id);
    await pause(500);
    await expectInLog(id);
    await (ui.chat as unknown as { deleteMessage(id: string): unknown }).deleteMessage(id);
    await expectInLog(id, 0);
  },

  directoryRow,
  sceneBackground,
  styles,
};
