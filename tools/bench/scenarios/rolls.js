// Rolls, contests and requests.
import { action } from "../measure.js";
import { find, SHIFT } from "../seats.js";
import { items } from "../world.js";
import { cards, drama, newest } from "./effects.js";
import { call, cardOf, messageOf, press, pressTwice, QUICK, roll, rowOf, tool } from "./ways.js";

const rolls = { effect: cards("roll") };

const ownRoll = ({ player }) => roll(player);
const thugsRoll = ({ gm }) => roll(gm, {}, "Thug");
const request = ({ gm }) => gm.call("requestRoll", { skill: "skill 1" });

/** The arguments of a roll for a character with 100 items, who has made at least this many. */
const afterRolls =
  (made) =>
  async (me, { gm }) => {
    const name = "Veteran";
    const ownership = { [me.game.userId]: 3 };
    if (!me.actor(name)) await gm.client.Actor.create({ type: "character", name, ownership, items: items(100) });
    await me.client.settle();
    const soFar = me.game.messages.filter(({ speaker }) => speaker.alias === name).length;
    for (let count = soFar; count < made; count++) await roll(me, {}, name);
    return [me.actor(name), QUICK];
  };

export default [
  action("Quick roll", rolls, {
    sheet: press(rowOf("skill 1"), "useItem", SHIFT),
    "chat command": (me) => () => me.user.say("/fortune skill 1"),
    API: call("roll", (me) => [me.actor(), QUICK]),
  }),
  action("Roll with a Feat", rolls, {
    sheet: pressTwice(rowOf("feat 1"), "useItem", "roll"),
    API: call("roll", (me) => [me.actor(), { ...QUICK, feats: { "feat 1": 1 } }]),
  }),
  action("Roll for an NPC", { ...rolls, as: "gm" }, { sheet: press((me) => me.sheet("Thug"), "rollPlain", SHIFT) }),
  action("Roll bare dice", rolls, { API: call("rollDice", () => [3]) }),
  action(
    "Improve Fortune",
    { effect: drama, by: -1 },
    {
      card: press(cardOf(ownRoll), "improve"),
      API: call("improveFortune", messageOf(ownRoll)),
    },
  ),
  action(
    "Correct a roll",
    { as: "gm", effect: (seat) => newest(seat).system.result.fortune, by: null },
    {
      card: press(cardOf(ownRoll), "correctFortune"),
    },
  ),
  action("Oppose a roll", rolls, {
    card: pressTwice(cardOf(thugsRoll), "oppose", "roll"),
    API: call("oppose", async (me, seats) => messageOf(thugsRoll, me.actor(), QUICK)(me, seats)),
  }),
  action(
    "Oppose with dice",
    { ...rolls, as: "gm" },
    {
      card: pressTwice(cardOf(ownRoll), "oppose", "withDice", { value: 3 }),
    },
  ),
  action("Oppose with a rank", { ...rolls, as: "gm" }, { card: pressTwice(cardOf(ownRoll), "oppose", "withRank") }),
  action(
    "Oppose with an actor",
    { ...rolls, as: "gm" },
    {
      card: async (me, seats) => {
        const card = await cardOf(ownRoll)(me, seats);
        return () => me.click(card, "oppose").then(() => me.user.click(find(me.dialog(), "[data-quick]")));
      },
    },
  ),
  action(
    "Ask the party to roll",
    { as: "gm", effect: cards("request") },
    {
      table: tool("hand-point-right", "send"),
      API: call("requestRoll", () => []),
    },
  ),
  action("Answer a request", rolls, {
    card: press(cardOf(request), "answer", SHIFT),
    API: call("answerRequest", async (me, seats) => messageOf(request, me.actor(), QUICK)(me, seats)),
  }),
  action("First roll, with 100 items", rolls, { API: call("roll", afterRolls(0)) }),
  action("Thousandth roll, with 100 items", { ...rolls, slow: true }, { API: call("roll", afterRolls(999)) }),
].flat();
