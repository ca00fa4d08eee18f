// Someone's write arrives, and they never hear what became of it.
import { expect, test } from "vitest";
import { openFight, readyAll } from "../flows/combat/fight.js";
import { downtime, item, levelOf, mara, openDevelopment, openLife, roll, tallyOf, unfold } from "../flows/life.js";
import { cardText, done, dramaOf, MARA, setDrama } from "../flows/moves.js";
import { onBothCores, openParty } from "../flows/party.js";
import { after, all, copyOf, fail, lag, ROOM, spent } from "./timing.js";

/** `slow` acts on a line of 300 ms each way and is cut off at `ms`; `meanwhile` gets in ahead of that. */
async function cutOff({ table, gm }, slow, act, meanwhile, ms = 400) {
  lag(table, { [slow.name]: 300 });
  void act();
  await all(
    table,
    after(gm, ms - 300, meanwhile),
    after(gm, ms, () => slow.leave()),
  );
  table.delay = 0;
}

const comeBack = (client) => client.reload().then(() => client.settle());
const rollOf = (client) => () => client.game.fortune.roll(client.actor(MARA), ROOM);

onBothCores("a lost connection", (core) => {
  test("cannot take a last use twice: the later roll shows as undone, and goes when its player is back", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    await cutOff(party, player1, rollOf(player1), rollOf(gm));
    expect([spent(gm), dramaOf(gm), cardText(gm)]).toEqual([1, 24, expect.stringContaining("Undone")]);
    await comeBack(player1);
    expect([gm.game.messages.size, player1.user.notices()]).toEqual([1, [expect.stringContaining("did not count")]]);
  });

  test("leaves no payment without its card, even across a start of play", async () => {
    const party = await openParty(core, "gm", "player1");
    const { table, gm, player1 } = party;
    fail(table, 1, ({ type }) => type === "ChatMessage");
    await cutOff(party, player1, rollOf(player1));
    await done(gm, gm.game.fortune.startSession({ hours: 1 }));
    await comeBack(player1);
    const card = gm.game.messages.find(({ type }) => type === "roll");
    expect([spent(gm), card.system.undone, card.rolls.length]).toEqual([1, false, 1]);
    table.stats.reset();
    await comeBack(player1);
    expect(table.stats.writes).toBe(0);
  });

  test("does not answer a request twice", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    const request = await done(gm, gm.game.fortune.requestRoll({ actors: [gm.actor(MARA)] }));
    const answer = (client) => () =>
      client.game.fortune.answerRequest(copyOf(client, request), client.actor(MARA), { dialog: false });
    await cutOff(party, player1, answer(player1), answer(gm));
    expect(gm.game.messages.filter(({ type }) => type === "roll").map(({ system }) => system.undone)).toEqual([
      false,
      true,
    ]);
  });

  test("gives no level and no Trait that was not paid for", async () => {
    const party = await openLife(core, "player1");
    const { gm, player1 } = party;
    await roll(player1, { skill: "Appraisal" }, 4, 3, 3);
    await downtime(gm, 1);
    const award = () => gm.game.fortune.awardDrama(mara(gm));
    const sheet = await openDevelopment(player1);
    await player1.user.type(sheet, "New specialty for Appraisal", "gems");
    await cutOff(party, player1, () => sheet.querySelector("[data-action=raiseLevel]").click(), award);
    expect([levelOf(gm, "Appraisal"), item(gm, "Appraisal").system.specialties]).toEqual([1, []]);

    await comeBack(player1);
    const row = await unfold(player1, await openDevelopment(player1), "Appraisal");
    await player1.user.type(row, "Trait instead of Appraisal", "Sharp-eyed");
    await cutOff(party, player1, () => row.querySelector("[data-action=takeTrait]").click(), award);
    expect(
      mara(gm)
        .system.roller()
        .rollItems.map(({ name }) => name),
    ).not.toContain("Sharp-eyed");
    expect([...tallyOf(gm).lost]).toEqual([item(gm, "Sharp-eyed").id]);
    await comeBack(player1);
    expect([item(gm, "Sharp-eyed"), tallyOf(gm).development]).toEqual([undefined, 1]);
  });

  test("leaves a round for its GM's next load to finish", async () => {
    const party = await openFight(core, "assistant");
    const { gm, assistant } = party;
    await readyAll(party);
    const [combat] = gm.game.combats;
    await cutOff(party, assistant, () => assistant.game.fortune.resolveRound(assistant.game.combats.get(combat.id)));
    expect([gm.cards().length, combat.round]).toEqual([1, 1]);
    await comeBack(assistant);
    expect([gm.cards().length, combat.round]).toEqual([1, 2]);
  });

  test("does not leave an exchange undone for one side only", async () => {
    const party = await openFight(core, "assistant");
    const { gm, assistant } = party;
    await readyAll(party);
    const { id } = await done(gm, gm.game.fortune.resolveRound());
    const undo = () => assistant.game.fortune.undo(copyOf(assistant, { id }));
    await cutOff(party, assistant, undo, () => gm.game.fortune.startSession({ hours: 1, actors: [mara(gm)] }));
    const { system: card } = copyOf(gm, { id });
    const sides = card.fought.flatMap(({ key, sides }) => sides.map(({ actor }) => card.isUndone(actor.uuid, key)));
    expect(new Set(sides)).toEqual(new Set([true]));
  });

  test("makes nobody miss a Downtime", async () => {
    const party = await openLife(core, "assistant");
    const { gm, assistant } = party;
    const rest = () => assistant.game.fortune.downtime({ developmentPoints: 2 });
    await cutOff(party, assistant, rest, () => mara(gm).modifyTokenAttribute("drama", 5), 1000);
    expect([tallyOf(gm).development, cardText(gm)]).toEqual([0, expect.stringContaining("Not saved for Mara Quill.")]);
    await comeBack(assistant);
    const points = [MARA, "Big Jory"].map((name) => gm.actor(name).system.tally.development);
    expect([points, dramaOf(gm)]).toEqual([[2, 2], 24]);
  });
});

onBothCores("a slow line", (core) => {
  test("cannot spend a point that was spent and folded away while its write was on the way", async () => {
    const party = await openLife(core, "player1");
    const { gm, player1 } = party;
    await setDrama(gm, 1);
    async function playOn() {
      await mara(gm).modifyTokenAttribute("drama", 0);
      await gm.game.fortune.startSession({ hours: 1 });
      for (let count = 0; count < 10; count++) await mara(gm).modifyTokenAttribute("drama", 1, true);
      await gm.game.fortune.startSession({ hours: 1 });
    }
    await cutOff(party, player1, () => mara(player1).modifyTokenAttribute("drama", 0), playOn);
    expect([dramaOf(gm), Object.keys(mara(gm).system.ledger).length]).toEqual([8, 13]);
  });
});
