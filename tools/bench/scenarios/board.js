// Setting the board of Advanced Combat.
import { action } from "../measure.js";
import { find } from "../seats.js";
import { fresh } from "./effects.js";
import { board, changes, fight, firstPair, foes, ownTools, pairTools, party } from "./fight.js";
import { call, press, pressTwice, type } from "./ways.js";

const chooseRank = (me, rank) => me.choose(me.client.ui.combat.element, "[data-change=rank]", rank);

const fighters = { as: "gm", effect: (seat) => fight(seat).combatants.size, once: true };
const rowOf = (me, { id }) => find(me.client.ui.combat.element, `.sf-board [data-combatant-id="${id}"]`);

export default [
  action("Set Advantage", changes, {
    tracker: press(board, "advantage"),
    API: call("setAdvantage", (me) => [...firstPair(me), fresh() % 2]),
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
  action("Skip a round", changes, { tracker: press(board, "onward") }),
  action("Go back a round", changes, {
    tracker: press(
      (me) =>
        fight(me)
          .nextRound()
          .then(() => board(me)),
      "back",
    ),
  }),
  action("Begin the fight", changes, {
    tracker: press(
      (me) =>
        fight(me)
          .update({ round: 0 })
          .then(() => board(me)),
      "begin",
    ),
  }),
  action(
    "Mark as defeated",
    { ...changes, after: ({ gm }) => gm.click(gm.client.ui.combat.element, "toggleDefeated") },
    { tracker: press(ownTools, "toggleDefeated") },
  ),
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
    {
      tracker: press(ownTools, "face"),
      drag: (me) => board(me).then(() => () => me.user.drag(rowOf(me, party(me)[2]), rowOf(me, foes(me)[1]))),
      API: call("engage", (me) => [party(me)[1], foes(me)[0]]),
    },
  ),
  action(
    "Face targets",
    { ...changes, once: true },
    {
      tracker(me) {
        const { token } = foes(me).at(-2);
        me.game.user.targets.add({ document: token, actor: token.actor });
        return press((seat) => seat.board(party(seat)[1].id), "faceTargets")(me);
      },
    },
  ),
  action("Add a fighter", fighters, {
    tracker: press((me) => me.board("setup"), "add"),
    drag: (me) => board(me).then((scope) => () => me.user.drag(me.actor("Door"), find(scope, ".sf-board"))),
  }),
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
  action(
    "End the fight",
    { as: "gm", effect: ({ game }) => game.combats.size, by: -1, once: true },
    { tracker: pressTwice(board, "end", "yes") },
  ),
].flat();
