import { expect, test } from "vitest";
import { placeToken } from "../ecosystem.js";
import { cardText, done, MARA, SHIFT } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const FEAT = { "Cat's Landing": 1 };
const ALDOUS = "Sir Aldous Crane";

const textOf = ({ user }, message) => user.text(user.card(message));
const rollsIn = ({ game }) => game.messages.filter(({ type }) => type === "roll");

async function request({ table, gm }, options) {
  const message = await gm.game.fortune.requestRoll({ actors: [gm.actor(MARA), gm.actor(ALDOUS)], ...options });
  await table.settle();
  return message;
}

onBothCores("roll requests", (core) => {
  test("the GM asks from the table, a player chooses how to roll, and the outcome reached lights up", async () => {
    const { gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    await gm.game.fortune.openTable();
    await gm.user.click(gm.user.window("GM's table"), "Request a roll");
    const form = gm.user.window("Request a roll");
    await gm.user.fill(form, "What it is for", "Cross the roofs");
    await gm.user.fill(form, "Skill", " burglary ");
    await gm.user.fill(form, "Difficulty", "2");
    await gm.user.choose(form, "Target rank", "Good");
    await gm.user.click(form, "Add an outcome by rank");
    expect(gm.document.activeElement).toBe(gm.user.find(form, "What happens at this rank or better?"));
    await gm.user.fill(form, "What happens at this rank or better?", "Unseen");
    await gm.user.fill(form, "What bad Fortune may do", "A tile slips");
    await gm.user.click(form, "Send request");
    const message = gm.game.messages.contents.at(-1);
    expect(message.system.asked).toHaveLength(5);
    expect(player2.user.has(player2.user.card(message), "Roll for Mara Quill")).toBe(false);

    await player1.user.click(player1.user.card(message), "Roll for Mara Quill");
    const dialog = player1.user.window("Roll for");
    expect(player1.user.text(dialog)).toMatch(/4 dice.*Success needs Good or better: 82%/);
    await player1.user.check(dialog, "Cat's Landing: 1", true);
    player1.dice(1, 4, 4, 4, 2);
    await player1.user.click(dialog, "Roll");

    const lit = [...player2.user.card(message).querySelectorAll(".lit")].map((line) => player2.user.text(line));
    expect(lit).toEqual(["Excellent: Unseen Mara Quill", "Bad Fortune: A tile slips Mara Quill"]);
    expect(player2.user.text(player2.user.lastCard())).toContain("Success Needs Good");

    await player1.user.click(player1.user.lastCard(), "+1 Fortune");
    expect(player2.user.card(message).querySelectorAll(".lit")).toHaveLength(1);
  });

  test("a player's difficulty adds to the GM's, which neither the dialog nor a macro can lower", async () => {
    const party = await openParty(core, "gm", "player1", "player2");
    const { gm, player1, player2 } = party;
    const message = await request(party, { skill: gm.actor(MARA).items.getName("Burglary"), difficulty: 1 });
    await player1.user.click(player1.user.card(message), "Roll for");
    await player1.user.click(player1.user.window("Roll for"), "Easier");
    await player1.user.click(player1.user.window("Roll for"), "Harder");
    expect(player1.user.text(player1.user.window("Roll for"))).toContain("−1 GM's difficulty −1 Difficulty");
    await player1.user.click(player1.user.window("Roll for"), "Roll");
    const { fortune, messages } = player2.game;
    await fortune.answerRequest(messages.get(message.id), player2.actor(ALDOUS), { difficulty: 0, dialog: false });
    await party.table.settle();
    expect(rollsIn(gm).map(({ system }) => system.thrown.pool)).toEqual([4, 1]);
  });

  test("a contest takes a difficulty for each side and names the winner", async () => {
    const party = await openParty(core, "gm", "player1", "player2");
    const { gm, player1, player2 } = party;
    const actors = [gm.actor(MARA), { actor: gm.actor(ALDOUS), difficulty: 1 }];
    const message = await request(party, { actors, contest: true });
    player1.dice(5, 5);
    player2.dice(4);
    await player1.user.click(player1.user.card(message), "Roll for", { shiftKey: true });
    expect(textOf(gm, message)).not.toContain("wins");
    await player2.user.click(player2.user.card(message), "Roll for", { shiftKey: true });

    expect(rollsIn(gm).map(({ system }) => system.thrown.pool)).toEqual([2, 1]);
    expect(textOf(player1, message)).toContain("Mara Quill wins by 3 ranks");
  });

  test.each([
    ["blind", { player1: false, player2: false }],
    ["gm", { player1: true, player2: false }],
  ])("a %s request shows an answer only to those who may see the roll", async (visibility, sees) => {
    const party = await openParty(core, "gm", "player1", "player2", "player3");
    const message = await request(party, { visibility, target: "good", outcomes: [{ rank: 0, label: "Anything" }] });
    party.player1.dice(5, 6);
    await party.player1.user.click(party.player1.user.card(message), "Roll for", { shiftKey: true });

    for (const [name, entitled] of Object.entries({ gm: true, ...sees })) {
      expect(!!party[name].user.card(message).querySelector(".sf-side, .lit"), name).toBe(entitled);
    }
    expect(party.player3.document.body.innerHTML).not.toContain("Anything");
  });

  test("a double answer rolls once; the owner's and the GM's at one instant both show, and one can be undone", async () => {
    const party = await openParty(core, "gm", "player1");
    const { table, gm, player1 } = party;
    const message = await request(party);
    table.delay = 500;
    const answers = [player1, player1, gm].map(({ game, actor }) =>
      game.fortune.answerRequest(game.messages.get(message.id), actor(MARA), { dialog: false, feats: FEAT }),
    );
    const results = await Promise.allSettled(answers);
    await table.settle();
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect(textOf(gm, message)).toContain("Rolled again");
    for (const control of ["Unskilled", "Undo"]) await gm.user.click(gm.user.card(await answers[2]), control);
    expect([...gm.actor(MARA).system.tally.spent.values()]).toEqual([1]);
  });

  test("a deleted answer still counts; rolling again is marked, and the Feat stays spent", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    const message = await request(party, { target: "good" });
    player1.dice(2, 1);
    const { fortune, messages } = player1.game;
    const failed = fortune.answerRequest(messages.get(message.id), player1.actor(MARA), { dialog: false, feats: FEAT });
    await done(player1, (await failed).delete());
    expect(textOf(gm, message)).toContain("Mara Quill Poor");

    player1.dice(5, 6);
    await player1.user.click(player1.user.card(message), "Roll again for Mara Quill", SHIFT);
    expect(textOf(gm, message)).toContain("Mara Quill Rolled again, after Poor Good");
    expect(cardText(gm)).toContain("Rolled again");
    expect([...gm.actor(MARA).system.tally.spent.values()]).toEqual([1]);
  });

  test.each([
    ["public", ["Over the wall", "A dog barks", "Lucky"]],
    ["blind", []],
  ])(
    "a %s request reveals %j once they are reached, and the rest when the GM shows them",
    async (visibility, reached) => {
      const party = await openParty(core, "gm", "player1");
      const { gm, player1 } = party;
      const texts = ["Over the wall", "A dog barks", "Unseen", "Lucky", "Unlucky"];
      const outcomes = ["good", "good", "perfect"].map((rank, index) => ({ rank, label: texts[index] }));
      const message = await request(party, { visibility, outcomes, fortune: { good: "Lucky", bad: "Unlucky" } });
      const read = ({ document }) => texts.filter((text) => document.body.innerHTML.includes(text));
      expect([read(gm), read(player1)]).toEqual([texts, []]);
      player1.dice(6, 4, 2);
      await player1.user.click(player1.user.card(message), "Roll for", SHIFT);
      expect(read(player1)).toEqual(reached);
      expect(gm.user.card(message).querySelectorAll(".lit")).toHaveLength(3);
      await gm.user.check(gm.user.card(message), "Show to players");
      expect(read(player1)).toEqual(texts);
    },
  );

  test("the form tells a selected unlinked token from its sidebar actor", async () => {
    const { gm } = await openParty(core, "gm");
    const token = await placeToken(gm, "Dockside Thug");
    gm.window.canvas.tokens.controlled.push({ document: token, actor: token.actor });
    await gm.user.click(await gm.game.fortune.openTable(), /^Request/);
    expect(gm.user.text(gm.user.window(/^Request/))).toContain(`Dockside Thug · ${token.parent.name}`);
  });

  test("a hidden token is not named, before or after it answers", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    const token = await placeToken(gm, "Dockside Thug");
    await token.update({ hidden: true, name: "Lurker" });
    const message = await request(party, { actors: [gm.actor(MARA), token.actor], contest: true });
    await gm.user.click(gm.user.card(message), "Roll for Lurker", SHIFT);
    await player1.user.click(player1.user.card(message), "Roll for", SHIFT);
    expect(textOf(gm, message)).toMatch(/wins by|A tie/);
    expect(player1.document.querySelector("#chat").innerHTML + message.content).not.toMatch(/Lurker|Thug|wins by/);
  });

  test("a player who connects after a request is prompted, unless it is answered or old", async () => {
    const party = await openParty(core, "gm", "player1", "player2");
    const { table, gm, player1, player2 } = party;
    const old = await request(party, { note: "Last week" });
    await done(gm, old.update({ timestamp: Date.now() - 3_600_000 }));
    await request(party, { note: "Jump" });
    await player2.reload();
    await table.settle();
    const { user } = player2;
    expect([user.windows(), user.text(user.window("Your roll"))]).toEqual([
      ["Your roll"],
      expect.stringContaining("Jump"),
    ]);
    await player1.user.click(player1.user.lastCard(), "Roll for Mara Quill", SHIFT);
    await player1.reload();
    await table.settle();
    expect(player1.user.windows()).toEqual([]);
  });

  test("those asked get a prompt, another player's help is credited, and the group has a verdict", async () => {
    const party = await openParty(core, "gm", "player1", "player2", "player3");
    const { gm, player1, player2, player3 } = party;
    const message = await request(party, { target: "good", need: "all", bonus: { name: "Rope", dice: 1 } });
    expect([gm, player1, player3].map(({ user }) => user.windows())).toEqual([[], ["Your roll"], []]);

    await player1.user.click(player1.user.window("Your roll"), "Roll for Mara Quill");
    const dialog = player1.user.window("Roll for");
    expect(player1.user.windows()).toEqual(["Roll for Mara Quill"]);
    for (const pool of [4, 3, 4]) {
      await player3.user.click(player3.user.card(message), "Help Mara Quill");
      expect(player1.user.text(dialog)).toContain(`${pool} dice`);
    }
    await player2.user.click(player2.user.card(message), "Help Mara Quill");
    player1.dice(4, 4, 4, 4);
    await player1.user.click(dialog, "Roll");
    expect(cardText(gm)).toMatch(/4 dice.*\+1 Rope \+1 Helped by (Sir Aldous Crane, \w|.*, Sir Aldous Crane)/);
    expect(textOf(player3, message)).toMatch(/All must succeed.*1 of 2 made it/);
    expect(textOf(player3, message)).not.toContain("The group");

    gm.dice(2, 2, 2);
    await gm.user.click(gm.user.card(message), "Roll for Sir Aldous", SHIFT);
    expect(textOf(player3, message)).toContain("The group falls short 1 of 2 made it");
    expect(player2.user.windows()).toEqual([]);
  });

  test("a tie at the top names those who share it, and a deleted roll still counts", async () => {
    const party = await openParty(core, "gm");
    const { gm } = party;
    const actors = [MARA, ALDOUS, "Sister Wick"].map(gm.actor);
    const message = await request(party, { actors, contest: true });
    for (const [index, face] of [5, 5, 2].entries()) {
      gm.dice(face, face);
      await gm.game.fortune.answerRequest(message, actors[index], { dialog: false });
    }
    await done(gm, rollsIn(gm).at(-1).delete());
    expect(textOf(gm, message)).toContain("Tied for first: Mara Quill, Sir Aldous Crane");
    expect(gm.user.has(gm.user.card(message), /Roll/)).toBe(false);
  });

  test("an undone answer opens the request again, and a deleted actor keeps its name", async () => {
    const party = await openParty(core, "gm", "player1");
    const { table, gm, player1 } = party;
    const message = await request(party);
    await player1.user.click(player1.user.card(message), "Roll for", { shiftKey: true });
    expect(player1.user.has(player1.user.card(message), "Roll for")).toBe(false);
    expect([gm, player1].map(({ user }) => !!user.lastCard().querySelector(".sf-folded-roll"))).toEqual([true, false]);
    await gm.user.click(gm.user.lastCard(), "Unskilled");
    await gm.user.click(gm.user.lastCard(), "Undo");
    expect(player1.user.has(player1.user.card(message), "Roll for")).toBe(true);

    await player1.user.click(player1.user.card(message), "Roll for", { shiftKey: true });
    expect(textOf(gm, message)).toContain("Mara Quill Rolled again");

    await gm.actor(ALDOUS).delete();
    await table.settle();
    expect(textOf(player1, message)).toContain("Sir Aldous Crane Gone");
  });

  test("a request whose answer has been compacted away cannot be answered again", async () => {
    const party = await openParty(core, "gm");
    const { gm } = party;
    const message = await request(party);
    const answer = () => gm.game.fortune.answerRequest(message, gm.actor(MARA), { dialog: false });
    const { id } = await answer();
    while (id in gm.actor(MARA).system.ledger) await gm.game.fortune.roll(gm.actor(MARA), { dialog: false, note: "x" });
    await expect(answer()).rejects.toThrow("closed");
  });

  test("bad requests are refused and post nothing", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const { requestRoll } = gm.game.fortune;
    await expect(requestRoll({ actors: [] })).rejects.toThrow("at least one");
    await expect(requestRoll({ difficulty: 1.5 })).rejects.toThrow("Difficulty must be a whole number");
    await expect(requestRoll({ target: "splendid" })).rejects.toThrow("splendid");
    await expect(requestRoll({ actors: gm.actor(MARA), contest: true })).rejects.toThrow("two different sides");
    await expect(player1.game.fortune.requestRoll()).rejects.toThrow("Only a GM");
    expect(table.stats.writes).toBe(0);
  });
});
