// Rolls, contests and requests.
import { action } from "../measure.js";
import { SHIFT } from "../seats.js";
import { cards, drama, newest } from "./effects.js";
import { call, cardOf, messageOf, press, pressTwice, QUICK, roll, rowOf, tool } from "./ways.js";

const rolls = { effect: cards("roll") };

const ownRoll = ({ player }) => roll(player);
const thugsRoll = ({ gm }) => roll(gm, {}, "Thug");
const request = ({ gm }) => gm.call("requestRoll", { skill: "skill 1" });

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
].flat();
