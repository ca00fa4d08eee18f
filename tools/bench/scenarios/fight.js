// What the scenarios of a fight share. The player runs the whole party.
import { find } from "../seats.js";
import { count } from "../world.js";

export const fight = ({ game }) => game.combats.contents[0];
export const party = (seat) => fight(seat).combatants.filter(({ actor }) => actor.type === "character");
export const foes = (seat) => fight(seat).combatants.filter(({ actor }) => actor.type === "npc");
export const firstPair = (seat) => [party(seat)[0], foes(seat)[0]];
const pairKey = (seat) => find(seat.client.ui.combat.element, "[data-pair]").dataset.pair;
const stored = (seat) => JSON.stringify(fight(seat));
const stances = ({ system }) => Object.values(system.stances);
export const ready = (seat) => party(seat).filter((one) => stances(one).some((stance) => stance.ready)).length;
export const board = (me) => me.board();
export const ownTools = (me) => me.board(party(me)[0].id);
export const pairTools = (me) => me.board(pairKey(me));

/** Sets every stance of the party in one write. Ready ones show `face` on every die. */
export async function setParty(gm, face) {
  const [{ shifts = {} } = {}] = Object.values(fight(gm).system.pairs);
  const bout = Object.values(shifts).filter(({ round }) => round !== null).length;
  const updates = party(gm).map(({ id, system }) => {
    const dice = face ? { fortuneFaces: [face], faces: count(9, () => face) } : { fortuneFaces: [], faces: [] };
    const changes = Object.keys(system.stances).map((foe) => [foe, { ready: !!face, bout, ...dice }]);
    return { _id: id, system: { stances: Object.fromEntries(changes) } };
  });
  await fight(gm).updateEmbeddedDocuments("Combatant", updates);
  await gm.client.settle();
}

/** Forces the NPCs' dice. Like faces tie, so that nobody falls and the board stays whole. */
export const foesShow = (gm, face) => gm.client.dice(...count(3 * foes(gm).length, () => face));

export const unready =
  (then) =>
  async (me, { gm }) => {
    await setParty(gm);
    return then(me);
  };
export const allReady = (then) => async (me) => {
  await setParty(me, 2);
  foesShow(me, 2);
  return then(me);
};
export const resolved =
  (face, theirs) =>
  async ({ gm }) => {
    await setParty(gm, face);
    foesShow(gm, theirs);
    return gm.call("resolveRound");
  };

export const changes = { as: "gm", effect: stored, by: null };
