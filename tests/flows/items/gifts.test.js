import { expect, test } from "vitest";
import { clearChat, item, mara, openLife, roll, undoButton } from "../life.js";
import { done, hit, itemOf, rowOf, sheetOf, usesShown } from "../moves.js";
import { onBothCores } from "../party.js";

const PICKS = "Father's Picks";

/** Mara's picks have one use spent and a Minor wound. `other` is the name of Player 2's character. */
async function openWorn(core) {
  const party = await openLife(core, "player1", "player2");
  const { gm, player1, player2 } = party;
  await item(gm, PICKS).update({ "system.track": "standard" });
  await gm.game.fortune.answerHit(await hit(gm, 2, { stuff: PICKS }));
  await roll(player1, { stuff: { [PICKS]: 1 } }, 3, 3);
  return { ...party, other: player2.game.user.character.name };
}

/** The spent uses and the wounds of each of the picks that an actor has. */
const picksOf = ({ items, system }) =>
  items
    .filter(({ name }) => name === PICKS)
    .map(({ id }) => [system.tally.spent.get(id), ...system.woundsOf(id).map(({ level }) => level)]);

onBothCores("giving Stuff", (core) => {
  test("a drag moves it with its uses and damage, both histories say so, and other items copy", async () => {
    const { gm, other } = await openWorn(core);
    const [from, to] = [await sheetOf(gm), await sheetOf(gm, other)];
    for (const name of [PICKS, "Cat's Landing"]) await gm.user.drag(rowOf(gm, from, name), to);
    expect([picksOf(mara(gm)), picksOf(gm.actor(other)), usesShown(gm, to, PICKS, other)]).toEqual([[], [[1, 2]], 1]);
    expect([item(gm, "Cat's Landing").type, itemOf(gm, "Cat's Landing", other).type]).toEqual(["feat", "feat"]);

    const given = `Given away ${PICKS} to ${other}`;
    await gm.user.click(await undoButton(gm, from, given));
    expect(gm.user.notices().at(-1)).toContain("Undo that first");
    await gm.user.click(await undoButton(gm, to, "from Mara Quill"));
    await gm.user.click(await undoButton(gm, from, given));
    expect([picksOf(mara(gm)), picksOf(gm.actor(other))]).toEqual([[[1, 2]], []]);
    expect(await roll(gm, { stuff: { [PICKS]: 1 } })).toBeTruthy();
  });

  test("to another's character it waits, through sessions and a cleared chat, and arrives once", async () => {
    const { gm, player1, player2, other, table } = await openWorn(core);
    const sheet = await sheetOf(player2, other);
    await player1.user.drag(rowOf(player1, await sheetOf(player1), PICKS), await sheetOf(player1, other));
    expect(player2.user.notices().at(-1)).toContain(`Mara Quill offers ${PICKS}`);
    expect(player2.user.has(sheet, "Accept")).toBe(true);
    async function playOn(actor) {
      for (let count = 0; count < 24; count++) {
        if (count % 11) await actor.modifyTokenAttribute("drama", 1, true);
        else await gm.game.fortune.startSession({ hours: 1, actors: [actor] });
      }
      await clearChat(gm);
    }
    await playOn(mara(gm));
    table.failNext(({ type }) => type === "Item");
    await player2.user.click(sheet, "Accept");
    await player2.user.click(sheet, "Accept");
    await playOn(gm.actor(other));
    expect([picksOf(mara(gm)), picksOf(gm.actor(other))]).toEqual([[], [[1, 2]]]);
    expect(player2.user.has(sheet, "Accept") || player1.user.has(await sheetOf(player1), "Take it back")).toBe(false);
  });

  test("accepted and taken back at the same instant, it ends with the receiver alone", async () => {
    const { gm, player1, player2, other, table } = await openWorn(core);
    const [own, theirs] = [await sheetOf(player1), await sheetOf(player2, other)];
    await done(player1, player1.game.fortune.giveStuff(mara(player1), PICKS, player1.actor(other)));
    await Promise.all([player1.user.click(own, "Take it back"), player2.user.click(theirs, "Accept")]);
    await table.settle();
    expect([picksOf(mara(gm)), picksOf(gm.actor(other))]).toEqual([[], [[1, 2]]]);
    expect(player1.user.notices()).toContain(`${PICKS} was accepted before you could take it back.`);
  });

  test("it does not leave a waiting hit behind, and nobody is asked to accept what has arrived", async () => {
    const { gm, player2, other } = await openWorn(core);
    const card = await hit(gm, 1, { stuff: PICKS });
    const give = async () => gm.user.drag(rowOf(gm, await sheetOf(gm), PICKS), await sheetOf(gm, other));
    await give();
    expect(gm.user.notices().at(-1)).toBe(`A hit on ${PICKS} still waits. Answer it first.`);
    await done(gm, gm.game.fortune.answerHit(card));
    await give();
    expect([picksOf(gm.actor(other)), player2.user.notices()]).toEqual([[[1, 2, 1]], []]);
  });

  test("it can be offered from its row with no GM online, declined, and taken back as it was", async () => {
    const { gm, player1, player2, other } = await openWorn(core);
    await done(player1, gm.leave());
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, `More about ${PICKS}`);
    await player1.user.choose(sheet, "Who gets it", other);
    await player1.user.click(sheet, "Give");
    await player2.user.click(await sheetOf(player2, other), "Decline");
    expect(player1.user.text(sheet)).toContain(`${other} declined ${PICKS}`);
    await player1.user.click(sheet, "Take it back");
    expect([picksOf(mara(player1)), picksOf(player2.actor(other)), sheet.querySelector(".sf-pending")]).toEqual([
      [[1, 2]],
      [],
      null,
    ]);
  });

  test.each(["Accept", "Decline"])("once declined, a late %s on another screen is refused", async (late) => {
    const { gm, player1, player2, other } = await openWorn(core);
    await done(player1, player1.game.fortune.giveStuff(mara(player1), PICKS, player1.actor(other)));
    const sheet = await sheetOf(gm, other);
    // The GM has heard of the answer, but their sheet has yet to be redrawn.
    gm.actor(other).sheet.render = async () => {};
    await player2.user.click(await sheetOf(player2, other), "Decline");
    await gm.user.click(sheet, late);
    const answers = Object.values(gm.actor(other).system.ledger).filter(({ gift }) => gift);
    expect(answers.map(({ reason }) => reason)).toEqual(["giftDeclined"]);
    expect([picksOf(gm.actor(other)), gm.user.notices().at(-1)]).toEqual([[], "That offer no longer waits."]);
  });
});
