// The world's own fight: characters against unlinked tokens. The one player runs the whole party.
import { action } from "../measure.js";
import { cards, newest } from "./effects.js";
import { call, cardOf, press } from "./ways.js";

const board = (me) => me.board();
const view = (me) => me.fightView();
const party = ({ game }) => game.combat.combatants.filter(({ actor }) => actor?.type === "character");
const stored = ({ game }) => JSON.stringify(game.combat);
const rounds = { as: "gm", effect: cards("round") };

/** The dice of each side. Like faces tie, so that nobody is hit and the board stays whole. */
export function loadSides({ gm, player }, partyFace = 2, foeFace = 2) {
  player.loadDice(partyFace);
  gm.loadDice(foeFace);
}

/** Makes the party ready with one write each, unless they are. */
async function readyParty({ player }) {
  const element = await player.board();
  for (const button of waitingButtons(element)) await player.user.click(button);
}

export const waitingButtons = (element) => [...element.querySelectorAll(".primary[data-action=ready]")];

/** A way, at the start of a round in which nobody is ready. */
const newRound = (way) => async (me, seats) => {
  loadSides(seats);
  if (waitingButtons(await seats.player.board()).length < 2) {
    await readyParty(seats);
    await seats.gm.call("resolveRound");
  }
  await seats.player.tidy();
  return way(me, seats);
};

const allReady = (way) => async (me, seats) => {
  loadSides(seats);
  await readyParty(seats);
  return way(me, seats);
};

const pressReady = (open) => async (me) => {
  const [button] = waitingButtons(await open(me));
  return () => me.user.click(button);
};

/** Each character's Ready, and then the GM's Resolve, with the board open for both. */
export const wholeRound = (partyFace, foeFace) => async (gm, seats) => {
  loadSides(seats, partyFace, foeFace);
  const own = await gm.board();
  await seats.player.board();
  return () => readyParty(seats).then(() => gm.click(own, "resolve"));
};

export default [
  action("A whole round", { ...rounds, once: true }, { tracker: wholeRound() }),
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
    "Adjust an exchange",
    { as: "gm", effect: (seat) => JSON.stringify(newest(seat)), by: null, once: true },
    {
      card: press(
        cardOf(({ gm }) => newest(gm)),
        "rank",
        { value: 1 },
      ),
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
  action("A round that wounds every token", { ...rounds, once: true }, { tracker: wholeRound(5, 2) }),
].flat();
