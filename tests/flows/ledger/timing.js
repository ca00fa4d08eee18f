// For tests that set a race up by hand.
import { itemOf, MARA } from "../moves.js";

/** A roll that takes Mara's one use of a Feat. */
export const ROOM = { dialog: false, feats: { "Read the Room": 1 } };
export const spent = (client) => client.actor(MARA).system.tally.spent.get(itemOf(client, "Read the Room").id) ?? 0;

export const copyOf = (client, { id }) => client.game.messages.get(id);
export const after = (client, ms, act) => new Promise((resolve) => client.window.setTimeout(resolve, ms)).then(act);
export const all = (table, ...calls) => Promise.allSettled(calls).then(() => table.settle());

/** Gives each seat its own delay. */
export const lag = (table, delays) => (table.delay = (userId) => delays[userId.replace(/0+$/, "")] ?? 0);

export function fail(table, times, predicate) {
  for (let count = 0; count < times; count++) table.failNext(predicate);
}
