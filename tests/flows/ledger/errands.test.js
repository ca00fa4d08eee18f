// What a browser has noted as unfinished, when it is not simply the same tab that comes back.
import { expect, test } from "vitest";
import { done, dramaOf, MARA } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";

const storageOf = ({ window }) => Object.entries(window.localStorage);

/** Gives a joining tab what this browser has stored. */
const inBrowser = (stored) => (window) => stored.forEach((pair) => window.localStorage.setItem(...pair));

/** Starts a roll, and gives what its browser stores while the roll is on its way. */
async function notedRoll(client) {
  let stored;
  client.Hooks.once("preCreateChatMessage", () => void (stored = storageOf(client)));
  const options = { dialog: false, feats: { "Read the Room": 1 } };
  const message = await done(client, client.game.fortune.roll(client.actor(MARA), options));
  return { stored, message };
}

onBothCores("an errand", (core) => {
  test("is left alone in a copy of its world", async () => {
    const { table, gm } = await openParty(core, "gm");
    const { stored, message } = await notedRoll(gm);
    await message.delete();
    const before = (window) => {
      inBrowser(stored)(window);
      window.Hooks.once("init", () => void (window.game.world.id = "copy"));
    };
    const inCopy = await seat(table, "gm", { before });
    expect([inCopy.game.messages.size, storageOf(inCopy)]).toEqual([0, stored]);
  });

  test("is left to the first tab, if that is still at work when a second one loads", async () => {
    const { table, gm } = await openParty(core, "gm");
    let stored;
    gm.Hooks.once("preCreateChatMessage", () => void (stored = storageOf(gm)));
    const card = await done(gm, gm.game.fortune.startSession({ hours: 1 }));
    // The world as it was between the card and its entries.
    const ledger = { opening: { reason: "opening", drama: 24 } };
    for (const uuid of card.system.actors) {
      await gm.fromUuidSync(uuid).update({ system: { ledger } }, { recursive: false });
    }
    const before = (window) => {
      inBrowser(stored)(window);
      window.Hooks.once("ready", () => window.setTimeout(() => window.localStorage.clear(), 600));
    };
    const second = await seat(table, "gm", { before });
    expect([second.game.messages.size, second.user.notices()]).toEqual([1, []]);
  });

  test("changes nothing in a backup from before it", async () => {
    const { stored } = await notedRoll((await openParty(core, "gm")).gm);
    const { table } = await openParty(core);
    const gm = await seat(table, "gm", { before: inBrowser(stored) });
    expect([table.stats.writes, dramaOf(gm), storageOf(gm)]).toEqual([0, 24, []]);
  });
});
