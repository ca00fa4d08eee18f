// Drama, damage and undo.
import { action } from "../measure.js";
import { find } from "../seats.js";
import { cards, drama, fresh, newest, tally, wounds } from "./effects.js";
import { call, cardOf, messageOf, press, roll, rowOf, type, waiting } from "./ways.js";

const sheet = (me) => me.sheet();
const member = async (me) => find(await me.table(), `[data-actor="${me.actor().uuid}"]`);
const unfolded = (name) => async (me) => me.row(await me.sheet(undefined, { unfold: [me.item(name).id] }), name);

const award = ({ gm }) => gm.call("awardDrama", gm.actor());
const offer = ({ player }) => roll(player, { harmful: "trait 1" });
const hit = ({ gm }) => gm.call("applyDamage", gm.actor(), 1);

/** The strip of a new wound of this level, on an otherwise unhurt hero. */
const wound = (level) => async (me) => {
  await me.actor().modifyTokenAttribute("damage", 0);
  await me.actor().modifyTokenAttribute("damage", level);
  return find(await me.sheet(undefined, { unfold: [me.actor().system.wounds[0].id] }), "[data-wound]");
};
const firstWound = (seat) => ({ ...seat.actor().system.wounds[0] });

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
  action("Ask for an award", { effect: cards("drama") }, { sheet: press(rowOf("goal 1"), "useItem") }),
  action(
    "Grant an award",
    { as: "gm", effect: drama },
    {
      card: press(cardOf(offer), "grant"),
      table: press(waiting(offer), "grant"),
    },
  ),
  action(
    "Invoke a Connection",
    { effect: cards("drama") },
    {
      sheet: press(rowOf("connection 1"), "useItem"),
      API: call("useItem", (me) => [me.item("connection 1")]),
    },
  ),
  action("Bring a Trait into play", { as: "gm", effect: drama }, { table: press(member, "prompt") }),
  action(
    "Set Drama",
    { effect: drama },
    {
      sheet: type(sheet, "[name=drama]", (me) => drama(me) + 1),
      "token bar": (me) => () => me.actor().modifyTokenAttribute("drama", 1, true),
    },
  ),
  action(
    "Set uses",
    { effect: (seat) => tally(seat).spent.get(seat.item("feat 2").id), by: null },
    {
      sheet: type(unfolded("feat 2"), "[name=uses]", (me) => (tally(me).spent.get(me.item("feat 2").id) ? 2 : 1)),
    },
  ),
  action(
    "Lose Stuff",
    { as: "gm", effect: (seat) => tally(seat).lost.size, once: true },
    {
      sheet: press(unfolded("stuff 2"), "loseStuff"),
    },
  ),
  action(
    "Deal a hit",
    { as: "gm", effect: cards("hit"), after: ({ gm }) => gm.call("answerHit", newest(gm), 1) },
    {
      sheet: press(sheet, "dealHit", { value: 1 }),
      async table(me) {
        const table = await me.table();
        return () => me.click(table, "aim").then(() => me.click(table, "hit", { value: 1 }));
      },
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
  action("Mark a wound", { effect: wounds }, { sheet: press(sheet, "markWound", { value: 1 }) }),
  action(
    "Name a wound",
    { effect: firstWound, by: null },
    { sheet: type(wound(2), "[name=wound]", () => `Cut ${fresh()}`) },
  ),
  action("Ease a wound", { effect: firstWound, by: null }, { sheet: press(wound(2), "easeWound") }),
  action("Heal a wound", { effect: wounds, by: -1 }, { sheet: press(wound(2), "healWound") }),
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
