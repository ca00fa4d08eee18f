// What a new world does once, from the welcome card.
import { action } from "../measure.js";
import { press } from "./ways.js";

const once = { as: "gm", once: true, by: null };
const characters = ({ game }) => game.users.map(({ character }) => character?.id).join();

/** The card is posted afresh, since the world's own was deleted. */
async function card(me) {
  const welcome = me.game.messages.find(({ type }) => type === "welcome");
  return me.card(welcome ?? (await me.client.ChatMessage.create({ type: "welcome" })));
}

export default [
  action(
    "Import the adventure",
    { ...once, effect: ({ game }) => game.actors.size },
    { card: press(card, "adventure") },
  ),
  action("Deal the ready-made characters", { ...once, effect: characters }, { card: press(card, "deal") }),
  action(
    "Take a character back",
    { ...once, effect: characters },
    {
      card: (me) => card(me).then((scope) => () => me.choose(scope, "[data-user]:last-of-type [data-change=give]", "")),
    },
  ),
].flat();
