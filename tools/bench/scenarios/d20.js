// The Fortune's Die ability scores.
import { action } from "../measure.js";
import { D20 } from "../world.js";
import { cards, fresh, newest } from "./effects.js";
import { call, cardOf, press, pressTwice, submit, tool, type } from "./ways.js";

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
const amount = (control) => submit(sheet, "[data-field=amount]", () => 1, control);
const form = (open, control, selector, text) => async (me) => {
  const element = await open(me);
  return async () => {
    await me.click(element, control);
    await me.fill(me.dialog(), selector, text(me));
    await me.click(me.dialog(), "submit");
  };
};
const editing = (me) => me.sheet(D20, { edit: true });
const stored = { effect: (seat) => JSON.stringify(seat.actor(D20)), by: null };
const undoNewest = ({ gm }) => gm.call("undo", newest(gm));
/** A way, for a hero who has just been afflicted. */
const afflicted = (affliction, way) => async (me, seats) => {
  await me.call("afflict", me.actor(D20), affliction);
  return way(me, seats);
};
const BLESSING = { ability: "wis", kind: "bonus", amount: 1, name: "Blessing" };
const withPoint = (way) => async (me, seats) => {
  while (!data(me).tally.points) await me.call("levelUp", me.actor(D20));
  return way(me, seats);
};
const dying = (way) => (me, seats) =>
  (data(me).stats.scores.con.crippled ? way : afflicted({ ability: "con", amount: 30 }, way))(me, seats);
const statBlock = (me) => `Str 16, Dex ${data(me).abilities.dex.base === 2 ? 16 : 14}, Con 14, Int 10, Wis 8, Cha 12`;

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
      sheet: form(editing, "convert", "textarea", statBlock),
      API: call("convertStatBlock", (me) => [me.actor(D20), statBlock(me)]),
    },
  ),
  action("d20 attack without a weapon", rolls, { sheet: press(sheet, "rollBare") }),
  action(
    "d20 apply a card's damage",
    { ...hitPoints, by: null, after: undoNewest },
    {
      async card(me, seats) {
        await me.select(seats, D20);
        return press(
          cardOf(() => me.call("rollDamage", me.actor(D20), "attack 1")),
          "take",
        )(me);
      },
    },
  ),
  action(
    "d20 set hit points",
    { ...hitPoints, by: -1 },
    {
      sheet: type(sheet, "[name=hp]", (me) => data(me).hp.value - 1),
      "token bar": (me) => () => me.actor(D20).modifyTokenAttribute("hp", -1, true),
    },
  ),
  action("d20 end a temporary change", stored, {
    sheet: afflicted(BLESSING, press(sheet, "endEffect")),
    API: afflicted(BLESSING, forHero("endEffect", BLESSING.name)),
  }),
  action(
    "d20 spend an ability point",
    { effect: (seat) => data(seat).tally.points, by: -1, once: true },
    {
      sheet: withPoint(press(sheet, "raise")),
      API: withPoint(forHero("raiseAbility", "str")),
    },
  ),
  action("d20 set a score", stored, {
    sheet: type(editing, "[name=base]", (me) => (data(me).abilities.str.base === 2 ? 3 : 2)),
  }),
  action("d20 set Hit Dice", stored, { sheet: type(editing, "[name=hitDice]", () => `10, 9, ${fresh()}`) }),
  action("d20 set damage dice", stored, { sheet: type(editing, "[name=damageDice]", () => `1d6 + ${fresh()}`) }),
  action(
    "d20 confirm a death",
    { ...stored, as: "gm", after: undoNewest },
    {
      sheet: dying(press(sheet, "confirmDeath")),
      API: dying(forHero("confirmDeath")),
    },
  ),
].flat();
