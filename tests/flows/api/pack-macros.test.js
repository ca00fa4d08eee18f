import { expect, test } from "vitest";
import { onBothCores, openParty } from "../party.js";

const macrosOf = (client) => client.game.packs.get("small-fortune.macros").getDocuments();
const lastMessage = (client) => client.game.messages.contents.at(-1);
const dramaOf = (client, name = "Mara Quill") => client.actor(name).system.drama.value;

/** Not awaited, since a macro may wait on a dialog. */
async function run(client, name) {
  void (await macrosOf(client)).find((macro) => macro.name === name).execute();
  await client.settle();
}

/** What each macro in the compendium must do, given a function that runs it. */
const CHECKS = {
  async "Roll for My Character"(as, { player1 }) {
    await as(player1);
    await player1.user.click(player1.user.window("Roll for Mara Quill"), "Roll");
    expect(lastMessage(player1).type).toBe("roll");
  },
  async "Show the Player Aid"(as, { player1 }) {
    await as(player1);
    expect(player1.user.text(player1.user.window("Player Aid"))).toContain("The gold die is luck");
  },
  async "Open the GM's Table"(as, { gm }) {
    await as(gm);
    expect(gm.user.text(gm.user.window("GM's table"))).toContain("Mara Quill");
  },
  async "Does Anyone Notice?"(as, { gm, player1 }) {
    await as(gm);
    await player1.user.click(player1.user.lastCard(), "Roll for Mara Quill", { shiftKey: true });
    expect(lastMessage(gm)).toMatchObject({ type: "roll", blind: true });
  },
  async "Three Dice Behind the Screen"(as, { gm, player1 }) {
    gm.dice(5, 4, 3);
    await as(gm);
    expect(gm.user.text(gm.user.lastCard())).toContain("Very good");
    expect(lastMessage(player1).isContentVisible).toBe(false);
  },
  async "An Idea for That Fortune"(as, { gm }) {
    await as(gm);
    expect(gm.user.notices().join()).toContain("No roll in the chat has had Fortune");
    gm.dice(1, 1, 1, 1, 1, 3);
    await gm.game.fortune.rollDice(1);
    await as(gm);
    expect(lastMessage(gm)).toMatchObject({ flavor: expect.stringContaining("calamity"), whisper: [gm.game.user.id] });
  },
  async "Drama All Round"(as, { gm }) {
    await as(gm);
    expect([dramaOf(gm), dramaOf(gm, "Big Jory"), dramaOf(gm, "Dockside Thug")]).toEqual([25, 25, 0]);
  },
  async "Start a Three-Hour Session"(as, { gm }) {
    await gm.game.fortune.awardDrama(gm.actor("Mara Quill"), 3);
    await gm.Actor.create({ type: "character", name: "Spare" });
    await as(gm);
    expect([dramaOf(gm), dramaOf(gm, "Spare"), lastMessage(gm).type]).toEqual([24, 0, "session"]);
  },
  async "Take a Breather"(as, { gm }) {
    await gm.game.fortune.awardDrama(gm.actor("Mara Quill"), -3);
    await gm.Actor.create({ type: "character", name: "Spare" });
    await as(gm);
    expect([dramaOf(gm), lastMessage(gm).type]).toEqual([24, "downtime"]);
    expect(lastMessage(gm).system.members).toHaveLength(5);
  },
};

onBothCores("the compendium's macros", (core) => {
  test("are all checked here", async () => {
    const { gm } = await openParty(core, "gm");
    expect((await macrosOf(gm)).map(({ name }) => name).toSorted()).toEqual(Object.keys(CHECKS).toSorted());
  });

  test.each(Object.keys(CHECKS))("%s", async (name) => {
    expect.hasAssertions();
    const party = await openParty(core, "gm", "player1");
    await CHECKS[name]((client) => run(client, name), party);
  });
});
