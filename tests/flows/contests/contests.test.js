import { expect, test } from "vitest";
import { placeToken } from "../ecosystem.js";
import { dialogFor, done, MARA, rollFor, SHIFT, woundsOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const ALDOUS = "Sir Aldous Crane";

/** Mara rolls Appraisal 1 on three dice, the Fortune Die first. */
async function maraRolls({ table, player1 }, faces, options = {}) {
  player1.dice(...faces);
  const message = await player1.game.fortune.roll(player1.actor(MARA), {
    skill: "Appraisal",
    dialog: false,
    ...options,
  });
  await table.settle();
  return message;
}

const lastText = ({ user }) => user.text(user.lastCard());

onBothCores("contests", (core) => {
  test("two players settle one with no GM online, in two clicks for the opposer", async () => {
    const party = await openParty(core, "player1", "player2");
    const { player1, player2 } = party;
    const first = await maraRolls(party, [5, 5, 4]);

    await player2.user.click(player2.user.card(first), "Oppose");
    player2.dice(1, 3, 4);
    await player2.user.click(player2.user.window("Roll for"), "Roll");

    expect(player2.user.clicks).toBe(2);
    for (const client of [player1, player2]) {
      expect(lastText(client)).toMatch(/Mara Quill Excellent No Fortune.*Aldous Crane Poor Bad Fortune −1/);
      expect(lastText(client)).toContain("Mara Quill wins by 5 ranks");
    }

    // The defender's next roll is an ordinary one.
    await player2.game.fortune.roll(player2.actor(ALDOUS), { dialog: false });
    await party.table.settle();
    expect(lastText(player1)).not.toMatch(/wins by|A tie/);
  });

  test("the result follows Drama, a correction and an undo on the other side", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    const first = await maraRolls(party, [3, 4, 4]);
    await gm.user.click(gm.user.card(first), "Oppose");
    await gm.user.click(gm.user.window("Opposing"), "Good");
    expect(gm.user.clicks).toBe(2);
    expect(lastText(player1)).toContain("A tie");

    await player1.user.click(player1.user.card(first), "+1 Fortune");
    expect(lastText(gm)).toContain("Mara Quill Good Good Fortune +1");
    await gm.user.click(gm.user.card(first), "Raise the rank");
    expect(lastText(player1)).toContain("Mara Quill wins by 1 rank");
    await gm.user.click(gm.user.card(first), "Undo");
    expect(lastText(player1)).toContain("was undone");
  });

  test("the GM opposes with a named dice count, less difficulty, or with an NPC's own dice", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    const first = await maraRolls(party, [2, 2, 2]);
    await gm.user.click(gm.user.card(first), "Oppose");
    await gm.user.fill(gm.user.window("Opposing"), "Name", "The <b>lock</b>");
    await gm.user.fill(gm.user.window("Opposing"), "Difficulty", "2");
    gm.dice(5, 5);
    await gm.user.click(gm.user.window("Opposing"), "4 dice");
    expect(lastText(player1)).toContain("The <b>lock</b> wins by 2 ranks");

    await gm.user.click(gm.user.card(first), "Oppose");
    gm.dice(2, 1, 1);
    await gm.user.click(gm.user.window("Opposing"), "Dockside Thug: 3 dice");
    expect(lastText(player1)).toContain("Mara Quill wins by 1 rank");
  });

  test("a private NPC roll keeps its dice and the margin from the player, also after Drama is spent", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1, table } = party;
    const first = await maraRolls(party, [3, 4, 4]);
    gm.dice(5, 6, 6);
    const reply = await gm.game.fortune.oppose(gm.game.messages.get(first.id), gm.actor("Dockside Thug"), {
      dialog: false,
      visibility: "gm",
    });
    await table.settle();
    await player1.user.click(player1.user.card(first), "+1 Fortune");

    expect(gm.user.text(gm.user.card(reply))).toMatch(/Good Fortune \+1.*Dockside Thug wins by 3 ranks/);
    const markup = player1.user.card(first).outerHTML + player1.user.card(reply).outerHTML;
    expect(markup).not.toMatch(/wins by|>Superior</);
    expect(player1.user.card(reply).querySelector(".sf-die, .sf-contest, .sf-ladder")).toBeNull();
  });

  test("opposing a private roll keeps that roll's audience", async () => {
    const party = await openParty(core, "gm", "player1", "player2");
    const { gm, player1, player2, table } = party;
    const first = await maraRolls(party, [3, 4, 4], { visibility: "gm" });
    await gm.game.fortune.oppose(gm.game.messages.get(first.id), { rank: "very good" });
    await table.settle();

    expect(lastText(player1)).toContain("Opposition wins by 1 rank");
    expect(player2.document.body.innerHTML).not.toContain("wins by");
    await expect(
      player2.game.fortune.oppose(player2.game.messages.get(first.id), player2.actor(ALDOUS)),
    ).rejects.toThrow("may not see");
  });

  test("the GM starts against a character, whose owner answers though it is not assigned to them", async () => {
    const { table, gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    await gm.game.users.get(player1.game.user.id).update({ character: null });
    const sheet = await gm.user.openSheet(gm.actor("Dockside Thug"));
    await gm.user.click(sheet.querySelector("[data-action=rollPlain]"));
    await gm.user.choose(gm.user.window("Roll for"), "Against", "Against Mara Quill");
    gm.dice(4, 4, 4);
    await gm.user.click(gm.user.window("Roll for"), "Roll");
    expect(lastText(player2)).toContain("Waiting for Mara Quill to oppose");

    player1.dice(2, 3);
    await player1.user.click(player1.user.lastCard(), "Oppose as Mara Quill", { shiftKey: true });
    await table.settle();
    expect(lastText(player2)).toContain("Dockside Thug wins by 4 ranks");
    expect(player2.document.body.textContent).not.toContain("Waiting for Mara");
  });

  test.each([0, 1])("deleting the card of side %i erases no result, and gives no second try", async (side) => {
    const party = await openParty(core, "gm", "player1", "player2");
    const { gm, player1, player2 } = party;
    const first = await maraRolls(party, [5, 5, 4]);
    player2.dice(2, 3);
    await player2.user.click(player2.user.card(first), "Oppose", SHIFT);
    const client = [player1, player2][side];
    await done(client, client.game.messages.contents[side].delete());
    expect(gm.game.messages.size).toBe(1);
    expect(lastText(gm)).toContain("Mara Quill wins by 5 ranks");
    expect(player2.user.has(player2.user.lastCard(), "Oppose")).toBe(false);
  });

  test("an opposition with no ledger is kept by the other side, corrections included, until it is undone", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    const first = await maraRolls(party, [3, 4, 4]);
    const oppose = (side) => done(gm, gm.game.fortune.oppose(gm.game.messages.get(first.id), side));
    const mistake = await oppose({ rank: "perfect", name: "Mistake" });
    await gm.user.click(gm.user.card(mistake), "Undo");
    const lock = await oppose({ rank: "very good", name: "The lock" });
    await gm.user.click(gm.user.card(lock), "Details");
    await gm.user.click(gm.user.card(lock), "Raise the rank");
    for (const message of [mistake, lock]) await done(gm, message.delete());
    expect(lastText(player1)).toContain("The lock wins by 2 ranks");
    expect(lastText(player1)).not.toContain("Mistake");

    const storm = await done(gm, gm.game.fortune.rollDice(0, { name: "The storm" }));
    player1.dice(2, 2);
    await player1.user.click(player1.user.card(storm), "Oppose", SHIFT);
    await done(gm, storm.delete());
    expect(lastText(player1)).toContain("Mara Quill wins by 3 ranks");
  });

  test("the one challenged by a private roll can answer it, and learns nothing of it", async () => {
    const party = await openParty(core, "gm", "player1", "player2");
    const { gm, player1, player2 } = party;
    await maraRolls(party, [5, 5, 4], { visibility: "gm", against: player1.actor(ALDOUS), note: "A secret ploy" });
    await player2.user.click(player2.user.window("Your roll"), "Roll for");
    const dialog = player2.user.window("Roll for");
    expect(player2.user.text(dialog)).toContain("Oppose a hidden roll");
    expect(dialog.querySelector("[data-change=visibility]").textContent.trim()).toBe("Both sides and the GM");
    player2.dice(2, 3);
    await player2.user.click(dialog, "Roll");
    for (const client of [gm, player1]) expect(lastText(client)).toContain("Mara Quill wins by 5 ranks");
    expect(lastText(player2)).toMatch(/Poor.*Opposes a roll that you cannot see/);
    expect(player2.document.querySelector("#chat").innerHTML).not.toMatch(/Appraisal|secret ploy|wins by/);
  });

  test("the GM's Oppose offers dice with a token selected, and a won contest deals a hit", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    const token = await placeToken(gm, "Dockside Thug");
    gm.window.canvas.tokens.controlled.push({ document: token, actor: token.actor });
    const first = await maraRolls(party, [2, 2, 2]);
    await gm.user.click(gm.user.card(first), "Oppose");
    gm.dice(5, 5, 5);
    await gm.user.click(gm.user.window("Opposing"), "3 dice");
    expect(player1.user.has(player1.user.lastCard(), /Deal a hit/)).toBe(false);
    await gm.user.click(gm.user.lastCard(), "Deal a hit to Mara Quill");
    await gm.user.click(gm.user.lastCard(), "Minor");
    await player1.user.click(player1.user.lastCard(), /Take it/);
    expect(woundsOf(gm)).toEqual([2]);
  });

  test("a bare opponent is carried onto the board, or kept as an NPC who can then oppose with a Skill", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    const first = gm.game.messages.get((await maraRolls(party, [2, 2, 2])).id);
    const reply = await done(gm, gm.game.fortune.oppose(first, { name: "Watchman", dice: 4, difficulty: 1 }));
    expect(player1.user.has(player1.user.card(reply), /Add to the fight|Keep as/)).toBe(false);
    await gm.user.click(gm.user.card(reply), "Add to the fight");
    expect(gm.game.combat.combatants.map(({ name }) => name)).toEqual(expect.arrayContaining([MARA, "Watchman"]));
    await gm.user.click(gm.user.card(reply), "Keep as an NPC");
    expect(gm.actor("Watchman")).toMatchObject({ type: "npc", system: { dice: 4 } });

    await gm
      .actor("Watchman")
      .createEmbeddedDocuments("Item", [{ type: "skill", name: "Blade", system: { level: 4 } }]);
    await gm.user.click(gm.user.card(first), "Oppose");
    await gm.user.click(gm.user.window("Opposing"), "Watchman: Blade · 6 dice");
    expect(lastText(player1)).toContain("Blade 6 dice");
  });

  test("players read an NPC's token name, in the searchable list of opponents and on its card", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const npc = (name, token = name) => ({
      type: "npc",
      name,
      prototypeToken: { name: token },
      ownership: { default: 1 },
    });
    await done(gm, gm.Actor.createDocuments([npc("Prince Orlo", "Hooded stranger"), npc("Guard"), npc("Cook")]));
    const dialog = await dialogFor(player1, "Roll Knife");
    await player1.user.type(dialog, "Search for an opponent", "hood");
    expect(dialog.innerHTML).not.toMatch(/Orlo|Against Guard/);
    await player1.user.click(dialog, "Roll");
    expect(lastText(player1)).toContain("Waiting for Hooded stranger");
    await rollFor(gm, {}, [], "Prince Orlo");
    expect(player1.document.querySelector("#chat").innerHTML).not.toContain("Orlo");
  });

  test("a targeted token is the opponent, unless it is hidden", async () => {
    const { gm } = await openParty(core, "gm");
    const scene = await gm.getDocumentClass("Scene").create({ name: "Quay" });
    const [token] = await scene.createEmbeddedDocuments("Token", [
      (await gm.actor("Dockside Thug").getTokenDocument()).toObject(),
    ]);
    gm.game.user.targets.add({ document: token, actor: token.actor });
    const roll = () => gm.game.fortune.roll(gm.actor(MARA), { dialog: false });

    expect((await roll()).system.against.uuid).toBe(token.actor.uuid);
    await token.update({ hidden: true });
    expect((await roll()).system.against.name).toBe("");
  });

  test("nobody opposes with an actor they do not own, a fixed rank as a player, or themselves", async () => {
    const party = await openParty(core, "player1");
    const { player1, table } = party;
    const first = await maraRolls(party, [3, 4, 4]);
    const { oppose } = player1.game.fortune;
    table.stats.reset();

    expect(player1.user.has(player1.user.card(first), "Oppose")).toBe(false);
    await expect(oppose(first, player1.actor(ALDOUS), { dialog: false })).rejects.toThrow("do not own");
    await expect(oppose(first, { rank: 3 })).rejects.toThrow("Only a GM");
    await expect(oppose(first, player1.actor(MARA))).rejects.toThrow("two different sides");
    expect(table.stats.writes).toBe(0);
  });

  test("a player opposes a roll once with each actor, until that is undone; the GM's NPC may again", async () => {
    const party = await openParty(core, "gm", "player1", "player2");
    const { gm, player1, player2, table } = party;
    const first = await maraRolls(party, [3, 4, 4]);
    const oppose = ({ game, actor }, name) =>
      game.fortune.oppose(game.messages.get(first.id), actor(name), { dialog: false });
    const reply = await oppose(player2, ALDOUS);
    await table.settle();
    expect(player2.user.has(player2.user.card(first), "Oppose")).toBe(false);
    await expect(oppose(player2, ALDOUS)).rejects.toThrow("already opposed");
    await player2.user.click(player2.user.card(reply), "Undo");
    await player2.user.click(player2.user.card(first), "Oppose", { shiftKey: true });
    const second = player2.game.messages.contents.at(-1);
    for (const _thug of [1, 2]) await oppose(gm, "Dockside Thug");
    expect(gm.game.messages.filter(({ system }) => system.replyTo === first.id)).toHaveLength(4);

    // With the first roll undone, the answer to it is a roll like any other.
    await player1.user.click(player1.user.card(first), "Undo");
    await player1.user.click(player1.user.card(second), "Oppose", { shiftKey: true });
    expect(lastText(gm)).toMatch(/wins by|A tie/);
  });
});
