// Opening and drawing each screen. None of these may write.
import { action } from "../measure.js";
import { D20, HERO } from "../world.js";
import { useTool } from "./ways.js";

const opens = { own: true, effect: (seat) => seat.windows().length, writesNothing: true };
const byGM = { ...opens, as: "gm" };
const shown = (selector) => ({
  ...opens,
  by: null,
  effect: ({ client }) => client.document.querySelectorAll(selector).length,
});

const sheet = (name, state) => (me) => () => me.sheet(name, state).then(() => me.tidy());
const fromTable = (icon) => async (me) => {
  const table = await me.table();
  return () => useTool(me, table, icon);
};

export default [
  action("Open a character", opens, { sheet: sheet(HERO) }),
  action("Open it to edit", opens, { sheet: sheet(HERO, { edit: true }) }),
  action(
    "Open its whole history",
    { ...opens, once: true },
    { sheet: sheet(HERO, { unfold: ["history", "allHistory"] }) },
  ),
  action("Open a d20 character", opens, { sheet: sheet(D20) }),
  action("Open the roll dialog", opens, { API: (me) => () => void me.api.roll(me.actor()) }),
  action("Open the GM's table", byGM, { API: (me) => () => me.api.openTable() }),
  action("Open the Campaign window", byGM, { table: fromTable("sliders") }),
  action("Open the fight view", opens, { API: (me) => () => me.api.openFightView() }),
  action(
    "Draw 100 old cards",
    { ...shown("body > .sf-card"), by: 100, once: true },
    {
      card(me) {
        const { body } = me.client.document;
        for (const card of body.querySelectorAll(":scope > .sf-card")) card.remove();
        return async () => {
          const old = me.game.messages.filter(({ isContentVisible }) => isContentVisible).slice(0, 100);
          for (const message of old) body.append((await message.renderHTML()).querySelector(".sf-card"));
        };
      },
    },
  ),
].flat();
