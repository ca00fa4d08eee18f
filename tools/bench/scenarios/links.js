// Journal links, the hotbar and paper: the ways in that are neither a sheet nor a card of play.
import { action } from "../measure.js";
import { find, SHIFT } from "../seats.js";
import { cards, drama, newest } from "./effects.js";
import { press, rowOf } from "./ways.js";

/** A way that clicks a link in a journal, with the hero's token selected. */
const link = (text, keys) => async (me, seats) => {
  const page = { name: "Page", type: "text", text: { content: `<p>${text}{Go}</p>` } };
  const data = { name: "Notes", ownership: { default: 2 }, pages: [page] };
  const journal = await seats.gm.client.JournalEntry.create(data);
  await me.select(seats);
  const content = find(await me.open(me.game.journal.get(journal.id)), ".journal-page-content");
  return () => me.user.click(content, "Go", keys);
};
const linked = (options) => ({
  ...options,
  async after(seats) {
    await options.after?.(seats);
    await seats.gm.game.journal.getName("Notes").delete();
  },
});

const SLOT = '#hotbar [data-slot="1"]';
const dragToBar = (skill) => async (me) => {
  const row = await rowOf(skill)(me);
  return () => me.user.drag(row, SLOT);
};

let printed = 0;
/** A frame in happy-dom has no fonts and cannot print. */
function addPrinter({ contentDocument, contentWindow }) {
  contentDocument.fonts = {};
  contentWindow.print = () => (printed += 1);
}

export default [
  action("Quick roll", linked({ effect: cards("roll") }), { "journal link": link("@Roll[skill 1]", SHIFT) }),
  action("Ask for a roll", linked({ as: "gm", effect: cards("request") }), {
    "journal link": link("@Request[skill 1]", SHIFT),
  }),
  action("Award Drama", linked({ as: "gm", effect: drama }), { "journal link": link("@Award[1]") }),
  action("Award Drama to the party", linked({ as: "gm", effect: drama }), {
    async "journal link"(me, seats) {
      const click = await link("@Award[1]")(me, seats);
      me.client.canvas.tokens.controlled.length = 0;
      return () => click().then(() => me.click(me.dialog(), "apply"));
    },
  }),
  action(
    "Deal a hit",
    linked({ as: "gm", effect: cards("hit"), after: ({ gm }) => gm.call("answerHit", newest(gm), 1) }),
    { "journal link": link("@Damage[trivial]") },
  ),
  action(
    "Put a Skill on the hotbar",
    { effect: ({ game }) => game.macros.size, once: true },
    { hotbar: dragToBar("skill 1") },
  ),
  action(
    "Roll a Skill",
    { effect: cards("roll") },
    {
      async hotbar(me) {
        if (!me.game.user.hotbar[1]) await dragToBar("skill 1")(me).then((drag) => drag());
        return () => me.user.click(SLOT).then(() => me.click(me.dialog(), "roll"));
      },
    },
  ),
  action(
    "Print a character",
    { own: true, effect: () => printed },
    {
      sheet(me) {
        me.client.document.addEventListener("load", ({ target }) => addPrinter(target), { capture: true, once: true });
        return press((seat) => seat.sheet(), "print")(me);
      },
    },
  ),
].flat();
