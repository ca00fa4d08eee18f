// The Fortune's Die ability scores.
import { action } from "../measure.js";
import { D20 } from "../world.js";
import { cards, fresh } from "./effects.js";
import { call, cardOf, press, pressTwice, tool } from "./ways.js";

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
const amount = (control) => async (me) => {
  const element = await sheet(me);
  return () => me.fill(element, "[data-field=amount]", 1).then(() => me.click(element, control));
};
const form = (open, control, selector, text) => async (me) => {
  const element = await open(me);
  return async () => {
    await me.click(element, control);
    await me.fill(me.dialog(), selector, text());
    await me.click(me.dialog(), "submit");
  };
};
const statBlock = () => `Str 16, Dex ${10 + 2 * (fresh() % 5)}, Con 14, Int 10, Wis 8, Cha 12`;

export default [
  action("d20 ability check", rolls, { sheet: press(sheet, "rollAbility"), API: forHero("rollAbility", "str") }),
  action("d20 save", rolls, { sheet: press(sheet, "rollSave"), API: forHero("rollSave", "will") }),
  action("d20 initiative", rolls, { sheet: press(sheet, "rollInitiative"), API: forHero("rollInitiative") }),
  action("d20 attack", rolls, { sheet: press(sheet, "useAttack"), API: forHero("rollAttack", "attack 1") }),
  action("d20 damage roll", rolls, {
    sheet: press(sheet, "useDamage"),
    card: press(
      cardOf(({ player }) => player.call("rollAttack", player.actor(D20), "attack 1")),
      "damage",
    ),
    API: forHero("rollDamage", "attack 1"),
  }),
  action("d20 lose hit points", { ...hitPoints, by: -1 }, { sheet: amount("hurt"), API: forHero("loseHitPoints", 1) }),
  action("d20 heal", hitPoints, { sheet: amount("heal"), API: forHero("healHitPoints", 1) }),
  action("d20 ability damage", damage, {
    sheet: rested(form(sheet, "afflict", "[name=amount]", () => 1)),
    API: rested(forHero("afflict", POISON)),
  }),
  action(
    "d20 restoration",
    { ...damage, by: -1 },
    {
      sheet: poisoned(form(sheet, "restore", "[name=amount]", () => 1)),
      API: poisoned(forHero("restore", POISON)),
    },
  ),
  action(
    "d20 rest",
    { ...damage, by: -1 },
    {
      sheet: poisoned(pressTwice(sheet, "rest", "submit")),
      API: poisoned(forHero("rest")),
    },
  ),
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
    "d20 convert a stat block",
    { effect: (seat) => data(seat).abilities.dex.base, by: null },
    {
      sheet: form((me) => me.sheet(D20, { edit: true }), "convert", "textarea", statBlock),
      API: call("convertStatBlock", (me) => [me.actor(D20), statBlock()]),
    },
  ),
].flat();
