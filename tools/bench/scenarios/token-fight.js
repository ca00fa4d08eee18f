// The world's own fight: characters against unlinked tokens. The one player runs the whole party.
import { action } from "../measure.js";
import { count } from "../world.js";
import { cards } from "./effects.js";
import { call, press } from "./ways.js";

const board = (me) => me.board();
const view = (me) => me.fightView();
const party = ({ game }) => game.combat.combatants.filter(({ actor }) => actor?.type === "character");
const stored = ({ game }) => JSON.stringify(game.combat);
const rounds = { as: "gm", effect: cards("round") };

/** The dice of each side. Like faces tie, so that nobody is hit and the board stays whole. */
function loadSides({ gm, player }, partyFace = 2, foeFace = 2) {
  player.loadDice(partyFace);
  gm.loadDice(foeFace);
}

const waitingButtons = (element) => [...element.querySelectorAll(".primary[data-action=ready]")];

/** A way, once the whole party is ready with `face` on every die or, with no face, not ready. */
const withParty = (face, way) => async (me, seats) => {
  const { gm } = seats;
  loadSides(seats);
  const [{ bouts = 0 } = {}] = Object.values(gm.game.combat.system.pairs);
  const dice = { fortuneFaces: face ? [face] : [], faces: face ? count(9, () => face) : [] };
  const updates = party(gm).map(({ id, system }) => {
    const stances = Object.keys(system.stances).map((foe) => [foe, { ready: !!face, bout: bouts, ...dice }]);
    return { _id: id, system: { stances: Object.fromEntries(stances) } };
  });
  await gm.game.combat.updateEmbeddedDocuments("Combatant", updates);
  await gm.client.settle();
  return way(me, seats);
};
const newRound = (way) => withParty(null, way);
const allReady = (way) => withParty(2, way);

const pressReady = (open) => async (me) => {
  const [button] = waitingButtons(await open(me));
  return () => me.user.click(button);
};

/** Each character's Ready, and then the GM's Resolve, with the board open for both. */
export const wholeRound = (partyFace, foeFace) => async (gm, seats) => {
  loadSides(seats, partyFace, foeFace);
  const own = await gm.board();
  const buttons = waitingButtons(await seats.player.board());
  return async () => {
    for (const button of buttons) await seats.player.user.click(button);
    await gm.click(own, "resolve");
  };
};

export default [
  action("A whole round", { ...rounds, once: true, usualOnly: true }, { tracker: wholeRound() }),
  action(
    "Ready",
    { effect: stored, by: null },
    {
      tracker: newRound(pressReady(board)),
      "fight view": newRound(pressReady(view)),
    },
  ),
  action(
    "Resolve",
    { ...rounds, once: true },
    {
      "fight view": allReady(press(view, "resolve")),
      API: allReady(call("resolveRound", () => [])),
    },
  ),
  action(
    "Add a condition",
    { as: "gm", effect: stored, by: null, once: true },
    {
      API: call("addFightCondition", (me) => ["Behind crates", 1, party(me)[0]]),
    },
  ),
  action(
    "Rehearse 1,000 times",
    { as: "gm", own: true, effect: (seat) => seat.windows().length, writesNothing: true, once: true },
    {
      tracker: press(board, "tool", { value: "rehearse" }),
    },
  ),
  action(
    "Resolve, wounding every token",
    { ...rounds, once: true },
    { tracker: withParty(5, press(board, "resolve")) },
  ),
].flat();
