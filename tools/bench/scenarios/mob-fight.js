// From an empty tracker: four characters against a boss and six guards, or against enough of both to make ten
// times the fighters.
import { action } from "../measure.js";
import { find } from "../seats.js";
import { cards } from "./effects.js";
import { wholeRound } from "./token-fight.js";
import { call } from "./ways.js";

const PARTY = 4;
const rounds = { as: "gm", effect: cards("round"), once: true };
/** The sizes of the mobs of guards. */
const mobs = ({ scale }) => (scale > 1 ? [48, 48] : [6]);
const party = ({ game }) => game.actors.filter(({ type }) => type === "character");

/** Leaves no combat, and a party of four whose members have a usual Skill. */
async function clearTable({ gm }) {
  await gm.game.combat?.delete();
  const kept = party(gm).slice(-PARTY);
  const others = gm.game.actors.filter((actor) => actor.hasPlayerOwner && !kept.includes(actor));
  await gm.client.Actor.deleteDocuments(others.map(({ id }) => id));
  const updates = kept.map(({ id, items }) => ({ _id: id, system: { usualSkill: items.getName("skill 1").id } }));
  await gm.client.Actor.updateDocuments(updates);
  await gm.client.settle();
}

async function setUpOnBoard(gm, seats) {
  await clearTable(seats);
  const { scale } = seats.size;
  const board = await gm.board();
  const lines = [scale > 1 ? `${scale} Thugs` : "Thug", ...mobs(seats.size).map((size) => `${size} guards, 3 dice`)];
  return async () => {
    await gm.user.click(find(board, "[data-field=line]"));
    for (const line of lines) {
      await gm.user.type(find(board, "[data-field=line]"), undefined, line);
      await gm.user.press("Enter");
    }
    await gm.click(board, "addParty");
    await gm.click(board, "begin");
  };
}

const begun = { as: "gm", effect: ({ game }) => game.combat?.started ?? false, by: null, once: true };

export default [
  action("Start a fight", begun, {
    API: call("startFight", async (me, seats) => {
      await clearTable(seats);
      return [[...party(me), ...mobs(seats.size).map((count) => ({ name: "Guard", dice: 3, count }))]];
    }),
  }),
  action("Set up a boss and six guards", begun, { tracker: setUpOnBoard }),
  action("The first round against them", rounds, { tracker: wholeRound() }),
  action("A round that hits them all", rounds, { tracker: wholeRound(5, 2) }),
].flat();
