// Advanced Combat. The player runs the whole party.
import { action } from "../measure.js";
import { find } from "../seats.js";
import { count } from "../world.js";
import { cards, newest } from "./effects.js";
import { call, cardOf, press, pressTwice, type } from "./ways.js";

const fight = ({ game }) => game.combats.contents[0];
const party = (seat) => fight(seat).combatants.filter(({ actor }) => actor.type === "character");
const foes = (seat) => fight(seat).combatants.filter(({ actor }) => actor.type === "npc");
const firstPair = (seat) => [party(seat)[0], foes(seat)[0]];
const pairKey = (seat) => find(seat.client.ui.combat.element, "[data-pair]").dataset.pair;
const stored = (seat) => JSON.stringify(fight(seat));
const stances = ({ system }) => Object.values(system.stances);
const ready = (seat) => party(seat).filter((one) => stances(one).some((stance) => stance.ready)).length;
const board = (me) => me.board();
const ownTools = (me) => me.board(party(me)[0].id);
const pairTools = (me) => me.board(pairKey(me));

const chooseRank = (me, rank) => me.choose(me.client.ui.combat.element, "[data-change=rank]", rank);

/** Sets every stance of the party in one write. Ready ones show `face` on every die. */
async function setParty(gm, face) {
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
const foesShow = (gm, face) => gm.client.dice(...count(3 * foes(gm).length, () => face));

const unready =
  (then) =>
  async (me, { gm }) => {
    await setParty(gm);
    return then(me);
  };
const allReady = (then) => async (me) => {
  await setParty(me, 2);
  foesShow(me, 2);
  return then(me);
};
const resolved =
  (face, theirs) =>
  async ({ gm }) => {
    await setParty(gm, face);
    foesShow(gm, theirs);
    return gm.call("resolveRound");
  };

const changes = { as: "gm", effect: stored, by: null };
const rounds = { as: "gm", effect: cards("round") };
const ledgers = (seat) => party(seat).flatMap(({ actor }) => Object.keys(actor.system.ledger)).length;

export default [
  action("Set Advantage", changes, {
    tracker: press(board, "advantage"),
    API: call("setAdvantage", (me) => [...firstPair(me), 0]),
  }),
  action("Set a difficulty", changes, {
    tracker: type(pairTools, "[name=difficulty]", (me) =>
      find(me.client.ui.combat.element, "[name=difficulty]").value === "0" ? 1 : 0,
    ),
  }),
  action(
    "Set defense only",
    { ...changes, after: ({ gm }) => gm.click(gm.client.ui.combat.element, "defenseOnly") },
    {
      tracker: press(pairTools, "defenseOnly"),
    },
  ),
  action(
    "Make a fighter a target",
    { ...changes, after: ({ gm }) => chooseRank(gm, "") },
    {
      tracker: (me) => pairTools(me).then(() => () => chooseRank(me, "5")),
    },
  ),
  action(
    "Ready",
    { effect: ready },
    {
      tracker: press(unready(board), "ready"),
      API: call(
        "declare",
        unready((me) => [party(me)[0]]),
      ),
    },
  ),
  action("Choose, then Ready", { effect: ready }, { tracker: pressTwice(unready(board), "choose", "ready") }),
  action(
    "Unlock a fighter",
    { as: "gm", effect: ready, by: -1 },
    {
      tracker: press((me) => setParty(me, 2).then(() => ownTools(me)), "unlock"),
    },
  ),
  action("Resolve Round", rounds, {
    tracker: press(allReady(board), "resolve"),
    API: call(
      "resolveRound",
      allReady(() => []),
    ),
  }),
  action(
    "A whole round",
    { ...rounds, once: true },
    {
      async tracker(gm, { player }) {
        await setParty(gm);
        const [theirs, own] = [await player.board(), await gm.board()];
        player.client.dice(...count(4 * foes(gm).length, () => 2));
        foesShow(gm, 2);
        return async () => {
          for (const _ of party(gm)) await player.click(theirs, "ready");
          await gm.click(own, "resolve");
        };
      },
    },
  ),
  action(
    "Resolve, wounding every NPC",
    { as: "gm", once: true, by: null, effect: (seat) => foes(seat).every(({ actor }) => actor.system.wounds.length) },
    {
      async tracker(me) {
        await setParty(me, 5);
        foesShow(me, 2);
        return press(board, "resolve")(me);
      },
    },
  ),
  action(
    "Undo a round",
    { as: "gm", once: true, effect: ledgers, by: null },
    {
      card: press(
        cardOf(({ gm }) => newest(gm)),
        "undo",
      ),
    },
  ),
  action(
    "Answer a hit in a fight",
    { effect: ledgers },
    {
      async tracker(me, seats) {
        if (!(await me.board()).querySelector("[data-action=answerHit]")) await resolved(2, 5)(seats);
        return press(board, "answerHit", { value: 1 })(me);
      },
    },
  ),
  action(
    "Adjust an exchange",
    { as: "gm", effect: (seat) => JSON.stringify(newest(seat)), by: null },
    {
      card: press(
        cardOf(({ gm }) => newest(gm)),
        "rank",
      ),
    },
  ),
  action("Buy Fortune in an exchange", { effect: ledgers }, { card: press(cardOf(resolved(2, 2)), "improve") }),
  action("Undo an exchange", changes, { card: press(cardOf(resolved(2, 2)), "undoExchange") }),
  action("Resolve one pair", { ...rounds, once: true }, { tracker: press(allReady(pairTools), "resolve") }),
  action("Skip a round", changes, { tracker: press(board, "onward") }),
  action("Reveal an ambusher", changes, {
    tracker: press(
      (me) =>
        party(me)[0]
          .update({ hidden: true })
          .then(() => ownTools(me)),
      "toggleHidden",
    ),
  }),
  action("Part a pair", { ...changes, once: true }, { tracker: press(pairTools, "part") }),
  action("Pair everyone", { ...changes, once: true }, { tracker: press(board, "pairAll") }),
  action(
    "Engage",
    { ...changes, once: true },
    { tracker: press(ownTools, "face"), API: call("engage", (me) => [party(me)[1], foes(me)[2]]) },
  ),
  action(
    "Add a fighter",
    { as: "gm", effect: (seat) => fight(seat).combatants.size, once: true },
    { tracker: press((me) => me.board("setup"), "add") },
  ),
  action(
    "Set the turn order",
    { ...changes, once: true },
    {
      tracker: (me) => me.board("setup").then((scope) => () => me.choose(scope, "[data-change=order]", "advanced")),
    },
  ),
  action(
    "Start a fight",
    { as: "gm", effect: ({ game }) => game.combats.size, once: true },
    {
      API: call("startFight", (me) => [fight(me).combatants.map(({ actor }) => actor)]),
    },
  ),
].flat();
