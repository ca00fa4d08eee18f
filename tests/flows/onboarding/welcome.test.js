import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../../stand-in/table.js";
import { onBothCores, openParty, seat } from "../party.js";

const welcomes = ({ game }) => game.messages.filter(({ type }) => type === "welcome");
const cardOf = (client) => client.user.card(welcomes(client)[0]);

async function newWorld(core, ...names) {
  const table = await openTable({ core });
  onTestFinished(() => table.close());
  const seats = { table };
  for (const name of names) seats[name] = await seat(table, name);
  await table.settle();
  return seats;
}

async function imported(core) {
  const seats = await newWorld(core, "gm", "player1");
  await seats.gm.user.click(cardOf(seats.gm), "Import the adventure");
  seats.table.stats.reset();
  return seats;
}

async function importFromCompendium({ user }) {
  await user.click(await user.tab("Compendium Packs"), "Starter Adventure");
  await user.click(user.window("Starter Adventure"), "The Dead Letter");
  await user.click("body", "Import Adventure");
}

onBothCores("the welcome card", (core) => {
  test("waits for a GM, and stays away once it is deleted", async () => {
    const { table, player1 } = await newWorld(core, "player1");
    expect(welcomes(player1)).toHaveLength(0);
    const gm = await seat(table, "gm");
    await table.settle();
    expect(welcomes(player1)).toHaveLength(1);
    await welcomes(gm)[0].delete();
    await Promise.all([seat(table, "gm"), seat(table, "assistant")]);
    await table.settle();
    expect(welcomes(player1)).toHaveLength(0);
  });

  test("is posted once when two tabs and an assistant arrive together on a slow line", async () => {
    const { table } = await newWorld(core);
    table.delay = 500;
    const gms = await Promise.all(["assistant", "gm", "gm"].map((name) => seat(table, name)));
    await table.settle();
    expect(gms.map((gm) => welcomes(gm).length)).toEqual([1, 1, 1]);
    expect(gms.flatMap((gm) => gm.user.notices()).join()).not.toContain("did not go through");
  });

  test("imports the adventure in a click, and opens its first page", async () => {
    const { table, gm, player1 } = await imported(core);
    expect(gm.user.text(gm.user.window("The Dead Letter"))).toContain("This takes about two hours");
    expect(gm.game.actors.size).toBe(11);
    expect(player1.game.journal.contents.map(({ visible }) => visible)).toEqual([false, false, false]);
    await gm.user.click(cardOf(gm), "Open the adventure");
    expect(table.stats.writes).toBe(0);
  });

  test("importing again adds what is missing, and keeps played characters and the GM's edits", async () => {
    const { table, gm } = await imported(core);
    await gm.user.click(cardOf(gm), "Give each player a character");
    await gm.game.fortune.awardDrama(gm.actor("Odile Marsh"), 3, "Played");
    const story = gm.game.journal.getName("The Dead Letter");
    await story.pages.getName("Before You Begin").update({ text: { content: "<p>My notes</p>" } });
    await gm.actor("The Commodore").delete();
    await table.settle();
    const before = table.save();
    await importFromCompendium(gm);
    const { actors, journal } = table.save();
    expect(actors).toEqual([...before.actors, expect.objectContaining({ name: "The Commodore" })]);
    expect(journal).toEqual(before.journal);
    expect(gm.user.notices().join()).toContain("has been kept as it is");

    await story.delete();
    await table.settle();
    await gm.user.click(cardOf(gm), "Import the adventure");
    expect(gm.user.text(gm.user.window("The Dead Letter"))).toContain("This takes about two hours");
    expect(gm.actor("Odile Marsh").system.drama.value).toBe(3);
  });

  test("comes back from the settings, at the end of the chat, and when the adventure is imported without it", async () => {
    const { table, gm, player1 } = await newWorld(core, "gm", "player1");
    const show = async () => gm.user.click(await gm.user.tab("Settings"), "Show the welcome card");
    await gm.user.say("Hello");
    await show();
    expect(player1.game.messages.map(({ type }) => type)).toEqual(["base", "welcome"]);
    for (const bringBack of [show, () => importFromCompendium(gm)]) {
      await gm.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id));
      await table.settle();
      await bringBack();
      expect(welcomes(player1)).toHaveLength(1);
    }
    expect(gm.user.has(cardOf(gm), "Give each player a character")).toBe(true);
    expect(gm.user.text(gm.user.window("The Dead Letter"))).toContain("This takes about two hours");
    expect(player1.user.has(await player1.user.tab("Settings"), "Show the welcome card")).toBe(false);
  });

  test("one character that is picked for two players in quick succession goes to the later alone", async () => {
    const { table, gm } = await imported(core);
    table.delay = 400;
    const picks = [...cardOf(gm).querySelectorAll("select")].slice(0, 2);
    await Promise.all(picks.map((select) => gm.user.choose(select, undefined, "Odile Marsh")));
    const odile = gm.actor("Odile Marsh");
    expect(gm.game.users.filter((user) => !user.isGM && odile.testUserPermission(user, "OWNER"))).toHaveLength(1);
  });

  test("gives every player a character in one click and two writes", async () => {
    const { table, gm, player1 } = await imported(core);
    expect(player1.user.text(cardOf(player1))).toContain("when the GM gives you one");
    await gm.user.click(cardOf(gm), "Give each player a character");
    expect(table.stats.writes).toBe(2);
    const players = gm.game.users.filter(({ isGM }) => !isGM);
    expect(new Set(players.map(({ character }) => character.id)).size).toBe(5);
    expect(player1.game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name)).toEqual(["Odile Marsh"]);
    expect(gm.user.has(cardOf(gm), "Give each player a character")).toBe(false);
    await player1.user.click(cardOf(player1), "Open Odile Marsh");
    expect(player1.user.has(player1.user.window(/Odile Marsh/), "Roll Observation")).toBe(true);
  });

  test("a character that is given out after the start of play is offered the allowance", async () => {
    const { gm, player1 } = await imported(core);
    await gm.user.choose(cardOf(gm), /Player 2/, "Juno Okafor");
    await gm.game.fortune.startSession({ hours: 2, actors: gm.actor("Juno Okafor") });
    await gm.user.choose(cardOf(gm), /Player 1/, "Kit Fennimore");
    expect(player1.user.notices().join()).toContain("The allowance of 16 Drama waits on the sheet");
    await player1.user.click(cardOf(player1), "Open Kit Fennimore");
    await player1.user.click(player1.user.window(/Kit Fennimore/), /^Join with/);
    expect(gm.actor("Kit Fennimore").system.drama.value).toBe(16);
  });

  test("lets the GM swap characters and take one back", async () => {
    const { gm } = await imported(core);
    const [first, second] = gm.game.users.filter(({ isGM }) => !isGM);
    const held = (user) => [
      user.character?.name,
      ...gm.game.actors.filter((actor) => actor.testUserPermission(user, "OWNER")).map(({ name }) => name),
    ];
    const choose = (user, name) => gm.user.choose(cardOf(gm), new RegExp(user.name), name);
    await choose(first, "Kit Fennimore");
    await choose(second, "Juno Okafor");
    await choose(second, "Kit Fennimore");
    expect([held(first), held(second)]).toEqual([
      ["Juno Okafor", "Juno Okafor"],
      ["Kit Fennimore", "Kit Fennimore"],
    ]);
    await choose(first, "No character");
    expect(held(first)).toEqual([undefined]);
  });

  test("offers a player the aid and the tour, and the GM the guide as well", async () => {
    const { gm, player1 } = await newWorld(core, "gm", "player1");
    expect(player1.user.has(cardOf(player1), /adventure|GM's guide/)).toBe(false);
    await player1.user.click(cardOf(player1), "Player aid");
    expect(player1.user.text(player1.user.window("Player Aid"))).toContain("The gold die is luck");
    await gm.user.click(cardOf(gm), "GM's guide");
    expect(gm.user.text(gm.user.window("GM's Guide"))).toContain("Open the GM's table");
  });
});

/** Takes a tour to its end, and gives what each step pointed at. */
async function take({ user, game }, id) {
  const tour = game.tours.get(`small-fortune.${id}`);
  await user.click(await user.tab("Settings"), tour.title);
  const targets = [];
  while (tour.currentStep) {
    targets.push(tour.targetElement);
    await user.click(".tour", /^(Next|Finish)$/);
  }
  return targets;
}

onBothCores("the tours", (core) => {
  const parts = (targets) => targets.filter((target) => !target.matches(".application"));

  test("show a player six parts of their own sheet", async () => {
    const { player1 } = await openParty(core, "player1");
    expect(parts(await take(player1, "player"))).toHaveLength(6);
    expect(player1.actor("Mara Quill").sheet.rendered).toBe(true);
  });

  test("work in an empty world, and write nothing", async () => {
    const { table, gm, player1 } = await newWorld(core, "gm", "player1");
    table.stats.reset();
    expect(parts(await take(player1, "player"))).toHaveLength(6);
    const targets = await take(gm, "gm");
    expect(parts(targets.slice(0, 3))).toHaveLength(3);
    expect(targets.slice(3).map(({ id }) => id)).toEqual(["combat", "compendium"]);
    expect(table.stats.writes).toBe(0);
  });
});
