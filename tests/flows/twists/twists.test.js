import { expect, test } from "vitest";
import { cardText, done, lastMessage, MARA, offers, press, rollFor } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";

const TEXT = "What you tell the table";
const PLUS_TWO = [6, 3, 6, 2];
const MINUS_THREE = [1, 3, 1, 1, 2];

/** Leaves the party with three items to draw, of which the Trait and then the Goal have been in play. */
async function prepare({ table, gm }) {
  for (const actor of gm.game.actors) {
    const drawn = actor.items.filter(({ type }) => ["trait", "goal", "connection"].includes(type));
    await actor.deleteEmbeddedDocuments(
      "Item",
      Array.from(drawn, ({ id }) => id),
    );
  }
  const [trait, goal] = await gm.actor(MARA).createEmbeddedDocuments("Item", [
    { type: "trait", name: "Vain" },
    { type: "goal", name: "Find the map" },
  ]);
  const [uncle] = await gm
    .actor("Sir Aldous Crane")
    .createEmbeddedDocuments("Item", [{ type: "connection", name: "Uncle <Bo>" }]);
  const entry = (item, seq) => ({ reason: "award", seq, time: seq, touched: [item.id] });
  await gm.actor(MARA).update({ system: { ledger: { first: entry(trait, 900), second: entry(goal, 901) } } });
  await table.settle();
  return uncle;
}

const drawn = (gm, message) => gm.user.find(gm.user.card(message), TEXT).value;
const isPrompt = (gm, text, kind, name, item) =>
  ["a", "b"].some((wording) => gm.game.i18n.format(`SF.Twist.${kind}.${wording}`, { name, item }) === text);

onBothCores("twists", (core) => {
  test("the GM alone is offered the longest idle item, redraws, edits, tells and undoes", async () => {
    const party = await openParty(core, "gm", "player1");
    const { table, gm, player1 } = party;
    const uncle = await prepare(party);
    const wasInPlay = () => uncle.actor.system.tally.lastInPlay.has(uncle.id);
    expect(offers(gm, await rollFor(player1, {}, [6, 3, 2]), "Tell the table")).toBe(false);
    const roll = await rollFor(player1, {}, PLUS_TWO);
    expect(isPrompt(gm, drawn(gm, roll), "connection.good.scene", "Sir Aldous Crane", "Uncle <Bo>")).toBe(true);

    table.stats.reset();
    await gm.user.fill(gm.user.card(roll), TEXT, "Bo sends <i>a boat</i>.");
    await press(gm, roll, "Redraw");
    expect(isPrompt(gm, drawn(gm, roll), "trait.good.scene", MARA, "Vain")).toBe(true);
    await press(gm, roll, "Previous twist");
    expect(drawn(gm, roll)).toBe("Bo sends <i>a boat</i>.");
    expect([table.stats.writes, gm.user.windows(), wasInPlay()]).toEqual([0, [], false]);
    expect(player1.document.body.innerHTML).not.toMatch(/twist|Uncle|boat/i);

    await press(gm, roll, "Tell the table");
    const told = lastMessage(gm);
    expect(cardText(player1, told)).toMatch(/Uncle <Bo> Sir Aldous Crane Bo sends <i>a boat<\/i>\./);
    expect(cardText(gm, roll)).toContain("Twist told: Uncle <Bo>");
    expect([wasInPlay(), offers(player1, told, "Undo")]).toEqual([true, false]);

    const next = await rollFor(player1, {}, MINUS_THREE);
    expect(isPrompt(gm, drawn(gm, next), "trait.bad.story", MARA, "Vain")).toBe(true);
    await press(player1, next, "+1 Fortune");
    expect(isPrompt(gm, drawn(gm, next), "trait.bad.scene", MARA, "Vain")).toBe(true);
    await press(player1, next, "+1 Fortune");
    expect(offers(gm, next, "Tell the table")).toBe(false);

    await press(gm, told, "Undo");
    expect(wasInPlay()).toBe(false);
    await gm.user.type(gm.user.card(roll), TEXT, " ");
    await press(gm, roll, "Tell the table");
    expect(gm.user.notices()).toEqual(["Write the twist before you tell it."]);
    await gm.user.type(gm.user.card(roll), TEXT, "Bo comes himself.");
    await press(gm, roll, "Tell the table");
    expect(cardText(player1)).toContain("Bo comes himself.");
    await done(gm, lastMessage(gm).delete());
    expect([wasInPlay(), offers(gm, roll, "Tell the table")]).toEqual([true, false]);
  });

  test("two GMs tell one twist, which gives away nothing else of a blind roll", async () => {
    const party = await openParty(core, "gm", "player1");
    const { table, gm, player1 } = party;
    const other = await seat(table, "gm");
    const roll = await rollFor(player1, { visibility: "blind" }, MINUS_THREE);
    expect(drawn(other, roll)).toBe(drawn(gm, roll));
    table.delay = 200;
    await Promise.all([gm, other].map((client) => press(client, roll, "Tell the table")));
    const entries = gm.game.actors.contents.flatMap(({ system }) => Object.values(system.ledger));
    expect(entries.filter(({ reason }) => reason === "twist")).toHaveLength(1);
    expect(player1.document.querySelectorAll("#chat .sf-twist-card")).toHaveLength(1);
    expect(cardText(player1)).not.toMatch(/[−-]3|Bad Fortune/);
  });

  test("an opponent's good Fortune is a twist against the party", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await rollFor(player1, {}, [3, 3]);
    gm.dice(6, 3, 3, 6, 2);
    const reply = await done(gm, gm.game.fortune.oppose(lastMessage(gm), { dice: 3 }));
    expect(cardText(gm, reply)).toContain("Twist against the party");
  });

  test("a round offers one for each fighter with great Fortune, a typed one too", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const { fortune } = gm.game;
    const combat = await done(gm, fortune.startFight([gm.actor(MARA), { name: "Guard", dice: 2 }]));
    gm.dice(...PLUS_TWO);
    await done(gm, fortune.declare(gm.actor(MARA)));
    gm.dice(...PLUS_TWO);
    const round = await done(gm, fortune.resolveRound(combat));
    const offered = () => [...gm.user.card(round).querySelectorAll(".sf-twist summary")];
    expect(offered().map((line) => gm.user.text(line))).toEqual([
      `Twist for the party ${MARA} +2`,
      "Twist against the party Guard +2",
    ]);
    expect(player1.document.body.innerHTML).not.toMatch(/twist/i);
    await gm.user.click(offered()[1]);
    await gm.user.click(offered()[1].parentElement, "Tell the table");
    expect([offered().length, lastMessage(player1).type]).toEqual([1, "twist"]);
  });
});
