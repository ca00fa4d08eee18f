// Editing, development, Downtime, the start of play and characters as text.
import { action } from "../measure.js";
import { cards, fresh, tally } from "./effects.js";
import { call, press, tool, type, useTool } from "./ways.js";

const editing = (me) => me.sheet(undefined, { edit: true });
const developing = (name) => async (me) =>
  me.row(await me.sheet(undefined, { unfold: ["develop", `develop-${me.item(name).id}`] }), name);
const items = (seat) => seat.actor().items.size;
const development = { effect: (seat) => tally(seat).development };
const actors = { as: "gm", effect: ({ game }) => game.actors.size };

const block = (index) => `Name: Stranger ${index}
Traits: Wary, Patient, Loud
Skills: Burglary 4 (locks, traps), Knife 2 (throwing), Law 2 (wills), Cards 1, Boats 1
Feats: Vanish 2, Leap 2, Listen 1
Stuff: Picks 2, Rope 1
Connections: A fence 2, The Watch 1
Goals: Pay a debt, Go home
`;

export default [
  action(
    "Edit a field",
    { effect: (seat) => seat.actor().system.concept, by: null },
    {
      sheet: type(editing, '[name="system.concept"]', () => `Concept ${fresh()}`),
    },
  ),
  action(
    "Add an item",
    { effect: items },
    {
      async sheet(me) {
        const form = (await editing(me)).querySelector("[data-action=addItem]").closest("[data-form]");
        return () => me.fill(form, "input", `Craft${fresh()} 1`).then(() => me.click(form, "addItem"));
      },
    },
  ),
  action("Raise a level", { ...development, by: -1 }, { sheet: press(developing("feat 3"), "raiseLevel") }),
  action(
    "Write the chronicle",
    { as: "gm", effect: ({ game }) => game.journal.size, once: true },
    { API: call("recap", () => []) },
  ),
  action(
    "Downtime",
    { ...development, as: "gm" },
    {
      table: tool("mug-hot", "take"),
      API: call("downtime", () => [{ developmentPoints: 1 }]),
    },
  ),
  action("Import a character", actors, {
    async table(me) {
      const table = await me.table();
      return async () => {
        await useTool(me, table, "file-import");
        await me.fill(me.dialog(), "textarea", block(fresh()));
        await me.click(me.dialog(), "create");
      };
    },
    API: call("importCharacters", () => [block(fresh())]),
  }),
  action(
    "Start play",
    { as: "gm", effect: cards("session"), once: true },
    { table: tool("play", "start"), API: call("startSession", () => [{ hours: 3 }]) },
  ),
].flat();
