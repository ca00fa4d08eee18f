// Editing, development, Downtime, the start of play and characters as text.
import { action } from "../measure.js";
import { count } from "../world.js";
import { cards, fresh, tally } from "./effects.js";
import { call, press, tool, type, useTool } from "./ways.js";

const editing = (me) => me.sheet(undefined, { edit: true });
const developing = (name) => async (me) =>
  me.row(await me.sheet(undefined, { unfold: ["develop", `develop-${me.item(name).id}`] }), name);
const items = (seat) => seat.actor().items.size;
const development = { effect: (seat) => tally(seat).development };
const nextLevel = (me) => (me.item("skill 5").system.level === 2 ? 3 : 2);
const actors = { as: "gm", effect: ({ game }) => game.actors.size };

let exported = 0;

const block = (index, notes = "") => `Name: Stranger ${index}
Traits: Wary, Patient, Loud
Skills: Burglary 4 (locks, traps), Knife 2 (throwing), Law 2 (wills), Cards 1, Boats 1
Feats: Vanish 2, Leap 2, Listen 1
Stuff: Picks 2, Rope 1
Connections: A fence 2, The Watch 1
Goals: Pay a debt, Go home
${notes}
`;
/** Just under the limit of 1 MB. */
const longText = () =>
  count(100, (index) => block(index, `Description: ${"A long story. ".repeat(15)}\n`.repeat(43))).join("");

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
  action(
    "Add an item",
    { effect: items },
    {
      async drag(me, { gm }) {
        const { id } = await gm.client.Item.create({
          type: "feat",
          name: `Knack${fresh()}`,
          ownership: { default: 2 },
        });
        const sheet = await editing(me);
        return () => me.user.drag(me.game.items.get(id), sheet);
      },
    },
  ),
  action(
    "Edit an item",
    { effect: (seat) => seat.item("skill 5").system.level, by: null },
    {
      sheet: type(async (me) => me.row(await editing(me), "skill 5"), '[name="system.level"]', nextLevel),
      "item sheet": type((me) => me.open(me.item("skill 5")), '[name="system.level"]', nextLevel),
    },
  ),
  action(
    "Move an item up",
    { effect: (seat) => seat.item("skill 5").sort, by: null },
    {
      sheet: press(async (me) => me.row(await editing(me), "skill 5"), "raiseItem"),
    },
  ),
  action(
    "Delete an item",
    { effect: items, by: -1 },
    {
      async sheet(me) {
        const row = me.row(await editing(me), me.actor().items.contents.at(-1).name);
        return () => me.click(row, "deleteItem").then(() => me.click(me.dialog(), "yes"));
      },
    },
  ),
  action(
    "Show an item in chat",
    { effect: cards("item") },
    {
      sheet: press(
        async (me) => me.row(await me.sheet(undefined, { unfold: [me.item("feat 1").id] }), "feat 1"),
        "postItem",
      ),
      "item sheet": press((me) => me.open(me.item("feat 1")), "post"),
    },
  ),
  action("Raise a level", { ...development, by: -1 }, { sheet: press(developing("feat 3"), "raiseLevel") }),
  action("Trade in a level", development, { sheet: press(developing("feat 3"), "tradeIn") }),
  action(
    "Downtime",
    { ...development, as: "gm" },
    {
      table: tool("mug-hot", "take"),
      API: call("downtime", () => [{ developmentPoints: 1 }]),
    },
  ),
  action(
    "Write the recap",
    { as: "gm", effect: ({ game }) => game.journal.size, once: true },
    { API: call("recap", () => []) },
  ),
  action(
    "Export a character",
    { own: true, effect: (seat) => seat.windows().length },
    {
      sheet: press((me) => me.sheet(), "exportText"),
    },
  ),
  action(
    "Export a character",
    { own: true, effect: () => exported },
    {
      API: (me) => async () => void (exported += Math.sign((await me.api.exportCharacter(me.actor())).length)),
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
  action("Start play", { as: "gm", effect: cards("session"), once: true }, { table: tool("play", "start") }),
  action(
    "Start play, nothing to compact",
    { as: "gm", effect: cards("session") },
    {
      table: tool("play", "start"),
      API: call("startSession", () => [{ hours: 3 }]),
    },
  ),
  action(
    "Import 1 MB, 100 characters",
    { ...actors, by: 100, once: true },
    {
      API: call("importCharacters", () => [longText()]),
    },
  ),
].flat();
