// The Fortune's Die ability scores.
import { action } from "../measure.js";
import { SHIFT } from "../seats.js";
import { D20 } from "../world.js";
import { cards } from "./effects.js";
import { call, cardOf, press, pressTwice, rowOf, submit, tool } from "./ways.js";

const sheet = (me) => me.sheet(D20);
const data = (seat) => seat.actor(D20).system;
const forHero = (name, ...args) => call(name, (me) => [me.actor(D20), ...args]);
const rolls = { effect: cards("d20Roll") };
const hitPoints = { effect: (seat) => data(seat).hp.value };
const damage = { effect: (seat) => data(seat).stats.scores.str.damage };
const POISON = { ability: "str", amount: 1 };

/** A way, for a hero who has exactly 1 Strength damage. */
const poisoned = (way) => async (me, seats) => {
  if (!damage.effect(me)) await me.call("afflict", me.actor(D20), POISON);
  return way(me, seats);
};
const rested = (way) => async (me, seats) => {
  if (damage.effect(me)) await me.call("rest", me.actor(D20), { days: 9 });
  return way(me, seats);
};
const form = (open, control, selector, text) => async (me) => {
  const element = await open(me);
  return async () => {
    await me.click(element, control);
    await me.fill(me.dialog(), selector, text(me));
    await me.click(me.dialog(), "submit");
  };
};

export default [
  action("d20 save", rolls, { sheet: press(sheet, "rollSave"), API: forHero("rollSave", "will") }),
  action("d20 attack", rolls, {
    sheet: press(rowOf("attack 1", D20), "useItem"),
    API: forHero("rollAttack", "attack 1"),
  }),
  action("d20 damage roll", rolls, {
    sheet: press(sheet, "useDamage"),
    card: press(
      cardOf(({ player }) => player.call("rollAttack", player.actor(D20), "attack 1")),
      "damage",
    ),
    API: forHero("rollDamage", "attack 1"),
  }),
  action(
    "d20 lose hit points",
    { ...hitPoints, by: -1 },
    { sheet: submit(sheet, "[data-field=amount]", () => 1, "applyAmount"), API: forHero("loseHitPoints", 1) },
  ),
  action("d20 ability damage", damage, {
    sheet: rested(form(sheet, "afflict", "[name=amount]", () => 1)),
    API: rested(forHero("afflict", POISON)),
  }),
  action(
    "d20 rest the party",
    { ...damage, by: -1, as: "gm" },
    {
      table: poisoned(tool("bed", "submit")),
      API: poisoned(call("restParty", () => [])),
    },
  ),
  action(
    "d20 level up",
    { effect: (seat) => data(seat).stats.level },
    {
      sheet: pressTwice(sheet, "levelUp", "submit"),
      API: forHero("levelUp"),
    },
  ),
  action(
    "d20 ask for a save",
    { as: "gm", effect: cards("d20Request") },
    {
      table: tool("dice-d20", "send"),
      API: call("requestD20Roll", () => [{ save: "will", dc: 12 }]),
    },
  ),
  action("d20 answer a request", rolls, {
    card: press(
      cardOf(({ gm }) => gm.call("requestD20Roll", { save: "will", dc: 12 })),
      "answer",
      SHIFT,
    ),
  }),
].flat();
