// Rolls, contests and requests.
import { action } from "../measure.js";
import { find, SHIFT } from "../seats.js";
import { cards, drama } from "./effects.js";
import { call, cardOf, messageOf, press, pressTwice, QUICK, roll, rowOf, tool } from "./ways.js";

const rolls = { effect: cards("roll") };

const ownRoll = ({ player }) => roll(player);
const thugsRoll = ({ gm }) => roll(gm, {}, "Thug");
const request = ({ gm }) => gm.call("requestRoll", { skill: "skill 1", target: "good", need: "most" });

/** A way that clicks a link in a journal. */
const link = (text) => async (me) => {
  const page = { name: "Page", type: "text", text: { content: `<p>${text}{Go}</p>` } };
  const journal = await me.client.JournalEntry.create({ name: "Notes", pages: [page] });
  const content = find(await me.open(journal), ".journal-page-content");
  return () => me.user.click(content, "Go");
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
  action(
    "+1 Fortune",
    { effect: drama, by: -1 },
    {
      card: press(cardOf(ownRoll), "improve"),
      API: call("improveFortune", messageOf(ownRoll)),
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
  action(
    "Ask the party to roll",
    { as: "gm", effect: cards("request") },
    {
      table: tool("hand-point-right", "send"),
      "journal link": link("@Challenge[skill 1; target=good; need=most]"),
      API: call("requestRoll", () => []),
    },
  ),
  action("Answer a request", rolls, {
    card: press(cardOf(request), "answer", SHIFT),
    API: call("answerRequest", async (me, seats) => messageOf(request, me.actor(), QUICK)(me, seats)),
  }),
  action("Roll with help and a bonus", rolls, {
    API: call("roll", (me) => [me.actor(), { ...QUICK, bonus: "1 High ground", helpers: me.actor("Character 2") }]),
  }),
].flat();
