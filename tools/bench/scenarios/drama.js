// Drama, damage and undo.
import { action } from "../measure.js";
import { find } from "../seats.js";
import { cards, drama, newest } from "./effects.js";
import { call, cardOf, messageOf, press, roll, type, waiting } from "./ways.js";

const sheet = (me) => me.sheet();
const member = async (me) => find(await me.table(), `[data-actor="${me.actor().uuid}"]`);

const award = ({ gm }) => gm.call("awardDrama", gm.actor());
const offer = ({ player }) => roll(player, { harmful: "trait 1" });
const hit = ({ gm }) => gm.call("applyDamage", gm.actor(), 1);

export default [
  action(
    "Award Drama",
    { as: "gm", effect: drama },
    {
      sheet: press(sheet, "award"),
      table: press(member, "award"),
      API: call("awardDrama", (me) => [me.actor()]),
    },
  ),
  action(
    "Grant an award",
    { as: "gm", effect: drama },
    {
      card: press(cardOf(offer), "grant"),
      table: press(waiting(offer), "grant"),
    },
  ),
  action("Bring a Trait into play", { as: "gm", effect: drama }, { table: press(member, "bringIntoPlay") }),
  action(
    "Set Drama",
    { effect: drama },
    {
      sheet: type(sheet, "[name=drama]", (me) => drama(me) + 1),
      "token bar": (me) => () => me.actor().modifyTokenAttribute("drama", 1, true),
    },
  ),
  action(
    "Deal a hit",
    { as: "gm", effect: cards("hit"), after: ({ gm }) => gm.call("answerHit", newest(gm), 1) },
    {
      sheet: press(sheet, "dealHit", { value: 1 }),
      API: call("applyDamage", (me) => [me.actor(), 1]),
    },
  ),
  action(
    "Answer a hit",
    { effect: drama, by: -1 },
    {
      card: press(cardOf(hit), "answerHit", { value: 1 }),
      API: call("answerHit", messageOf(hit, 1)),
    },
  ),
  action(
    "Answer a hit",
    { as: "gm", effect: drama, by: -1 },
    { table: press(waiting(hit), "answerHit", { value: 1 }) },
  ),
  action(
    "Undo",
    { as: "gm", effect: drama, by: -1 },
    {
      card: press(cardOf(award), "undo"),
      sheet: press((me, seats) => award(seats).then(() => me.sheet(undefined, { unfold: ["history"] })), "undoEntry"),
      API: call("undo", messageOf(award)),
    },
  ),
].flat();
