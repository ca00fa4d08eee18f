// Clocks, twists, Goals, gifts and house rules.
import { action } from "../measure.js";
import { cards, fresh, newest } from "./effects.js";
import { call, cardOf, press, roll, unfolded, useTool } from "./ways.js";

const filled = { as: "gm", effect: ({ game }) => JSON.stringify(game.journal.contents), by: null };
const newClock = (me) => me.call("addClock", `Alarm ${fresh()}`, { shown: true });

/** A way, with one new clock on show, or ten. */
const withClocks = (way) => async (me, seats) => {
  for (const clock of await me.call("listClocks")) await me.call("removeClock", clock);
  for (let left = seats.size.scale; left; left--) await newClock(me);
  return way(me, seats);
};

async function luckyRoll({ player }) {
  player.client.dice(6, 3, 3, 3, 6, 2);
  return roll(player);
}

const newItem = (type, way) => async (me, seats) => {
  const name = `${type} ${fresh() + 1000}`;
  await me.actor().createEmbeddedDocuments("Item", [{ type, name }]);
  return way(name)(me, seats);
};
const itemCount = (seat) =>
  seat.game.actors.reduce((sum, { name, items }) => sum + (name === seat.actor().name ? 0 : items.size), 0);
const houseRules = {
  as: "gm",
  effect: ({ game }) => JSON.stringify(game.settings.get("small-fortune", "houseRules")),
  by: null,
};

export default [
  action("Advance a clock", filled, {
    tray: withClocks(press((me) => me.client.document.querySelector(".sf-clock-tray"), "advanceClock")),
    table: withClocks(press((me) => me.table(), "advanceClock")),
    API: withClocks(call("advanceClock", async (me) => [(await me.call("listClocks"))[0]])),
  }),
  action(
    "Tell a twist",
    { as: "gm", effect: (seat) => newest(seat).id, by: null },
    { card: press(cardOf(luckyRoll), "tellTwist") },
  ),
  action(
    "Achieve a Goal",
    { as: "gm", effect: cards("drama") },
    {
      sheet: newItem("goal", (name) => press(unfolded(name), "achieveGoal")),
      API: newItem("goal", (name) => call("achieveGoal", (me) => [me.actor(), name])),
    },
  ),
  action(
    "Give Stuff",
    { effect: itemCount },
    {
      sheet: newItem("stuff", (name) => press(unfolded(name), "giveStuff")),
      API: newItem("stuff", (name) => call("giveStuff", (me) => [me.actor(), name, me.actor("Character 2")])),
    },
  ),
  action("Change a house rule", houseRules, {
    async "Campaign window"(me) {
      await useTool(me, await me.table(), "sliders");
      const window = me.keep(me.windows().at(-1));
      return () => me.fill(window, "[name=dramaPerHour]", (fresh() % 5) + 3);
    },
    API: call("setHouseRules", () => [{ dramaPerHour: (fresh() % 5) + 3 }]),
  }),
].flat();
