import { expect, test } from "vitest";
import { onBothCores, openParty } from "../party.js";

const MARA = "Mara Quill";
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
    await gm.user.fill(form, "What happens at this rank or better?", "Unseen");
    await gm.user.fill(form, "What bad Fortune may do", "A tile slips");
    await gm.user.click(form, "Ask");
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

    await player1.user.click(player1.user.lastCard(), "Improve Fortune");
    expect(player2.user.card(message).querySelectorAll(".lit")).toHaveLength(1);
  });

  test("a player cannot lower the GM's difficulty, by the dialog or by a macro", async () => {
    const party = await openParty(core, "gm", "player1", "player2");
    const { gm, player1, player2 } = party;
    const message = await request(party, { skill: gm.actor(MARA).items.getName("Burglary"), difficulty: 1 });
    await player1.user.click(player1.user.card(message), "Roll for");
    await player1.user.click(player1.user.window("Roll for"), "Easier");
    await player1.user.click(player1.user.window("Roll for"), "Roll");
    const { fortune, messages } = player2.game;
    await fortune.answerRequest(messages.get(message.id), player2.actor(ALDOUS), { difficulty: 0, dialog: false });
    await party.table.settle();
    expect(rollsIn(gm).map(({ system }) => system.thrown.pool)).toEqual([5, 1]);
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

  test("the owner and the GM answering at once under delay leave one roll, paid once", async () => {
    const party = await openParty(core, "gm", "player1");
    const { table, gm, player1 } = party;
    const { id } = await request(party);
    table.delay = 500;
    const answers = [player1, gm].map(({ game, actor }) =>
      game.fortune.answerRequest(game.messages.get(id), actor(MARA), { dialog: false, feats: { "Cat's Landing": 1 } }),
    );
    const results = await Promise.allSettled(answers);
    await table.settle();

    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(rollsIn(gm)).toHaveLength(1);
    expect([...gm.actor(MARA).system.tally.spent.values()]).toEqual([1]);
  });

  test("an undone answer opens the request again, and a deleted actor keeps its name", async () => {
    const party = await openParty(core, "gm", "player1");
    const { table, gm, player1 } = party;
    const message = await request(party);
    await player1.user.click(player1.user.card(message), "Roll for", { shiftKey: true });
    expect(player1.user.has(player1.user.card(message), "Roll for")).toBe(false);
    await gm.user.click(gm.user.lastCard(), "Undo");
    expect(player1.user.has(player1.user.card(message), "Roll for")).toBe(true);

    await player1.user.click(player1.user.card(message), "Roll for", { shiftKey: true });
    expect(textOf(gm, message)).toContain("Mara Quill Rolled again");

    await gm.actor(ALDOUS).delete();
    await table.settle();
    expect(textOf(player1, message)).toContain("Sir Aldous Crane Gone");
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
