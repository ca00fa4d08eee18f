// The GM's word on wounds, awards and development, and the rest of a character's making.
import { action } from "../measure.js";
import { cards, drama, fresh, newest, tally } from "./effects.js";
import { cardOf, press, pressTwice, roll, submit, type, waiting } from "./ways.js";

const entries = (seat) => Object.keys(seat.actor().system.ledger).length;
const ruling = { as: "gm", effect: entries };
const development =
  (...more) =>
  (me) =>
    me.sheet(undefined, { unfold: ["develop", ...more] });
const advancing = (name) => async (me) => me.row(await development(`develop-${me.item(name).id}`)(me), name);
const unfolded = (name) => async (me) => me.row(await me.sheet(undefined, { unfold: [me.item(name).id] }), name);
const editing = (me) => me.sheet(undefined, { edit: true });

const heal = ({ gm }) => gm.actor().modifyTokenAttribute("damage", 0);
const worst = (seat) => seat.actor().system.damage.value;
const unconfirmed = (seat) => seat.actor().system.wounds.filter(({ confirmed }) => !confirmed).length;

/** Takes hits of one level, on an unhurt hero, until the newest hit's card offers `control`. */
const hitUntil = (level, control) => async (seats) => {
  const { gm } = seats;
  await heal(seats);
  for (let left = 12; left; left--) {
    const message = await gm.call("applyDamage", gm.actor(), level);
    if (message.system.pending) await gm.call("answerHit", message, 0);
    if ((await gm.card(message)).querySelector(`[data-action=${control}]`)) return message;
  }
  throw new Error(`No hit offered ${control}`);
};
const onWound = (level, onCard, onSheet = onCard) => ({
  card: press(cardOf(hitUntil(level, onCard)), onCard),
  sheet: press(async (me, seats) => {
    await hitUntil(level, onCard)(seats);
    return me.sheet(undefined, { unfold: [me.actor().system.wounds.at(-1).id] });
  }, onSheet),
});

const offer = ({ player }) => roll(player, { harmful: "trait 1" });
const effects = (seat) => seat.actor().effects.size;
const withEffect = async (me) => {
  if (!effects(me)) await me.actor().createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed" }]);
  return editing(me);
};

export default [
  action("Escalate a wound", { ...ruling, after: heal }, onWound(1, "escalate", "escalateWound")),
  action(
    "Confirm Complete",
    { as: "gm", effect: unconfirmed, by: -1, after: heal },
    onWound("complete", "confirmComplete"),
  ),
  action(
    "Set damage",
    { effect: worst, after: heal },
    { "token bar": (me, seats) => heal(seats).then(() => () => me.actor().modifyTokenAttribute("damage", 1)) },
  ),
  action("Decline an award", ruling, {
    card: press(cardOf(offer), "decline"),
    table: press(waiting(offer), "decline"),
  }),
  action("Award a Goal", { as: "gm", effect: drama, by: null }, { sheet: press(unfolded("goal 1"), "awardItem") }),
  action(
    "Invoke a Connection as the GM",
    { as: "gm", effect: cards("drama") },
    { sheet: press(unfolded("connection 1"), "invokeByGM") },
  ),
  action(
    "Correct a rank",
    { as: "gm", effect: (seat) => newest(seat).system.result.rank },
    {
      async card(me, { player }) {
        const message = await roll(player);
        return press(() => me.card(message), "correctRank", { value: message.system.result.rank + 1 })(me);
      },
    },
  ),
  action(
    "Finish creation",
    {
      as: "gm",
      effect: (seat) => seat.actor("Newcomer").system.tally.finished,
      by: null,
      after: ({ gm }) => gm.actor("Newcomer").delete(),
    },
    {
      async sheet(me) {
        const items = me.actor().items.map((item) => item.toObject());
        await me.client.Actor.create({ type: "character", name: "Newcomer", items });
        return press(() => me.sheet("Newcomer", { edit: true }), "finishCreation")(me);
      },
    },
  ),
  action(
    "Declare a new item",
    { effect: (seat) => seat.actor().items.size },
    { sheet: submit(development(), "[data-field=name]", () => `Craft${fresh()}`, "declareItem") },
  ),
  action("Make an item eligible", { ...ruling, once: true }, { sheet: press(advancing("skill 3"), "makeEligible") }),
  action(
    "Take a Trait",
    { effect: (seat) => tally(seat).development, by: -1, once: true },
    {
      async sheet(me, { gm }) {
        const row = await advancing("skill 4")(gm);
        if (row.querySelector("[data-action=makeEligible]")) await gm.click(row, "makeEligible");
        await gm.tidy();
        return submit(advancing("skill 4"), "[data-field=trait]", () => "Stubborn", "takeTrait")(me);
      },
    },
  ),
  action("Set a price", ruling, { sheet: type(advancing("skill 3"), "[name=price]", () => 2 + fresh()) }),
  action("Set Development Points", ruling, {
    sheet: type(development(), "[name=development]", (me) => tally(me).development + 1),
  }),
  action("Add an effect", { effect: effects }, { sheet: press(editing, "addEffect") }),
  action(
    "Switch an effect",
    { effect: (seat) => seat.actor().effects.contents[0].disabled, by: null },
    { sheet: press(withEffect, "switchEffect") },
  ),
  action("Delete an effect", { effect: effects, by: -1 }, { sheet: pressTwice(withEffect, "deleteEffect", "yes") }),
].flat();
