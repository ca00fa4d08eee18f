// The rounds of Advanced Combat.
import { action } from "../measure.js";
import { count } from "../world.js";
import { cards, newest } from "./effects.js";
import {
  allReady,
  board,
  changes,
  foes,
  foesShow,
  ownTools,
  pairTools,
  party,
  ready,
  resolved,
  setParty,
  unready,
} from "./fight.js";
import { call, cardOf, press, pressTwice } from "./ways.js";

const rounds = { as: "gm", effect: cards("round") };
const ledgers = (seat) => party(seat).flatMap(({ actor }) => Object.keys(actor.system.ledger)).length;
const rulings = { as: "gm", effect: (seat) => JSON.stringify(newest(seat)), by: null };

/** A way that picks another value in a drop-down of the newest card. */
const rule = (control) => async (me) => {
  const select = (await me.card(newest(me))).querySelector(`[data-change=${control}]`);
  const { value } = [...select.options].findLast((option) => !option.hasAttribute("selected") && option.value < 2);
  return () => me.user.choose(select, undefined, value);
};

export default [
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
  action("Adjust an exchange", rulings, {
    card: press(
      cardOf(({ gm }) => newest(gm)),
      "rank",
    ),
  }),
  action("Rule on Advantage", rulings, { card: rule("advantage") }),
  action("Rule on damage", rulings, { card: rule("damage") }),
  action("Buy Fortune in an exchange", { effect: ledgers }, { card: press(cardOf(resolved(2, 2)), "improve") }),
  action("Undo an exchange", changes, { card: press(cardOf(resolved(2, 2)), "undoExchange") }),
  action("Resolve one pair", { ...rounds, once: true }, { tracker: press(allReady(pairTools), "resolve") }),
].flat();
