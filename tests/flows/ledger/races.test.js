import { expect, test } from "vitest";
import { cardText, countMessages, dialogFor, done, dramaOf, hit, itemOf, lastMessage, MARA } from "../moves.js";
import { editing, offers, press, rollFor, setDrama, sheetOf, SHIFT, usesShown, woundsOf } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";

const BAD_LUCK = [1, 4, 3];
const balance = (client) => client.actor(MARA).system.tally.drama;
const ROOM = { feats: { "Read the Room": 1 } };

/** A slow table with the GM, Mara's player, and a second GM: the assistant, or the same GM in another tab. */
async function slowTable(core, second = "assistant") {
  const party = await openParty(core, "gm", "player1");
  party.other = await seat(party.table, second);
  party.table.delay = 500;
  return party;
}

async function historyOf(client) {
  const sheet = await sheetOf(client);
  await client.user.click(sheet, "History");
  return sheet;
}

onBothCores("on a slow line", (core) => {
  test("an award that lands while a spend is in flight loses neither", async () => {
    const { gm, player1 } = await slowTable(core);
    await rollFor(player1, ROOM);
    const [mine, theirs] = [await sheetOf(player1), await sheetOf(gm)];
    await Promise.all([
      player1.user.click(mine, "Roll with Read the Room", SHIFT),
      gm.user.click(theirs, "Award 1 Drama"),
    ]);
    await gm.user.click(theirs, "History");
    expect([dramaOf(gm), dramaOf(player1)]).toEqual([24, 24]);
    for (const change of ["+1 Drama", "−1 Drama"]) expect(gm.user.text(theirs)).toContain(change);
  });

  test("a triple click, then owner and GM together, then a reload, mark one box each time", async () => {
    const { gm, player1 } = await slowTable(core);
    const first = await hit(gm, 3);
    await Promise.all([1, 2, 3].map((detail) => press(player1, first, "Take it", { detail })));
    expect(woundsOf(gm)).toEqual([3]);
    const second = await hit(gm, 2);
    await Promise.all([press(player1, second, "1 Drama"), press(gm, second, "Take it")]);
    await player1.reload();
    expect([
      [[3, 1], 23],
      [[3, 2], 24],
    ]).toContainEqual([woundsOf(player1), dramaOf(player1)]);
    expect([woundsOf(gm), dramaOf(gm)]).toEqual([woundsOf(player1), dramaOf(player1)]);
    expect(offers(player1, second, "Take it")).toBe(false);
    expect(cardText(player1, first)).toContain("takes a Major wound");
  });

  test("impatient clicks on Roll and on Improve pay once", async () => {
    const { player1 } = await slowTable(core);
    const [dialog, posted] = [await dialogFor(player1, "Roll with Cat's Landing"), countMessages(player1)];
    await Promise.all([1, 2, 3].map(() => player1.user.click(dialog, "Roll")));
    await Promise.all([1, 2, 3].map(() => press(player1, lastMessage(player1), "+1 Fortune")));
    expect([posted(), dramaOf(player1), usesShown(player1, await sheetOf(player1), "Cat's Landing")]).toEqual([
      1, 23, 1,
    ]);
  });

  test.each(["assistant", "gm"])("the GM and a second %s seat grant, answer, ease and undo once", async (second) => {
    const { gm, other, player1 } = await slowTable(core, second);
    const both = (message, name) => Promise.all([gm, other].map((client) => press(client, message, name)));
    await both(await rollFor(player1, { harmful: "Light-footed" }), "Grant Drama");
    expect(dramaOf(player1)).toBe(25);
    const blow = await hit(gm, 4);
    await both(blow, "1 Drama");
    expect([woundsOf(player1), dramaOf(player1)]).toEqual([[3], 24]);
    const sheets = [await sheetOf(gm), await sheetOf(other)];
    const onSheets = (name) => Promise.all([gm, other].map(({ user }, index) => user.click(sheets[index], name)));
    await onSheets("Major wound");
    await onSheets("1 Drama: Minor");
    expect([woundsOf(player1), dramaOf(player1)]).toEqual([[2], 23]);
    await both(blow, "Undo");
    expect([woundsOf(player1), dramaOf(player1)]).toEqual([[], 25]);
  });

  test("owner and GM marking the same empty box together mark one wound", async () => {
    const { gm, player1 } = await slowTable(core);
    const [mine, theirs] = [await sheetOf(player1), await sheetOf(gm)];
    await Promise.all([player1.user.click(mine, "Mark Major box 1"), gm.user.click(theirs, "Mark Major box 1")]);
    expect(woundsOf(gm)).toEqual([3]);
  });

  test("two GMs typing the same Drama together get that number", async () => {
    const { gm, other } = await slowTable(core);
    const [mine, theirs] = [await sheetOf(gm), await sheetOf(other)];
    await Promise.all([gm.user.fill(mine, "Drama", 30), other.user.fill(theirs, "Drama", 30)]);
    expect(dramaOf(gm)).toBe(30);
  });

  test("of two hits taken together for the last box, one shows as excess, which the GM can escalate", async () => {
    const { gm, player1 } = await slowTable(core);
    const [first, second] = [await hit(gm, 3), await hit(gm, 3)];
    await Promise.all([press(player1, first, "Take it"), press(gm, second, "Take it")]);
    expect(woundsOf(player1)).toEqual([3, 3]);
    await gm.user.click(await sheetOf(gm), /^Escalate/);
    expect(woundsOf(player1)).toEqual([3, 4]);
  });

  test("two people who spend the last point together both succeed; it shows as owed, and Undo settles it", async () => {
    const { gm, player1 } = await slowTable(core);
    await setDrama(gm, 1);
    const cards = [await rollFor(player1, {}, BAD_LUCK), await rollFor(player1, {}, BAD_LUCK)];
    await Promise.all([press(player1, cards[0], "+1 Fortune"), press(gm, cards[1], "+1 Fortune")]);
    expect([balance(gm), cards.map(({ system }) => system.result.fortune)]).toEqual([-1, [0, 0]]);
    expect(player1.user.text(await sheetOf(player1))).toMatch(/1 owed/i);
    await press(gm, cards[1], "Undo");
    expect(balance(gm)).toBe(0);
  });

  test("two who claim a Feat's last use together both roll, and undoing one leaves one use spent", async () => {
    const { gm, player1 } = await slowTable(core);
    const dialogs = [
      await dialogFor(player1, "Roll with Read the Room"),
      await dialogFor(gm, "Roll with Read the Room"),
    ];
    const spent = () => gm.actor(MARA).system.tally.spent.get(itemOf(gm, "Read the Room").id);
    await Promise.all([player1, gm].map(({ user }, index) => user.click(dialogs[index], "Roll")));
    expect([spent(), dramaOf(gm)]).toEqual([2, 24]);
    await press(gm, lastMessage(gm), "Undo");
    expect(spent()).toBe(1);
  });

  test("an improvement that crosses its card's undo costs nothing", async () => {
    const { gm, player1 } = await slowTable(core);
    const message = await rollFor(player1, ROOM);
    await Promise.all([press(gm, message, "Undo"), press(player1, message, "+1 Fortune")]);
    expect(dramaOf(player1)).toBe(24);
  });

  test("an improvement whose card is deleted in that instant changes both the point and the recorded Fortune", async () => {
    const { gm, player1 } = await slowTable(core);
    const message = await rollFor(player1, {}, BAD_LUCK);
    await Promise.all([done(gm, gm.game.messages.get(message.id).delete()), press(player1, message, "+1 Fortune")]);
    expect([dramaOf(gm), gm.actor(MARA).system.ledger[`${message.id}-fortune-1`].reason]).toEqual([23, "fortune"]);
    await player1.user.click(await historyOf(player1), "Undo: Improved Fortune");
    expect(dramaOf(gm)).toBe(24);
  });

  test.each(["Actor", "ChatMessage"])("when a roll's %s write fails, nothing is paid or posted", async (failing) => {
    const { table, player1 } = await slowTable(core);
    const [dialog, posted] = [await dialogFor(player1, "Roll with Cat's Landing"), countMessages(player1)];
    const uses = async () => usesShown(player1, await sheetOf(player1), "Cat's Landing");
    table.failNext(({ type }) => type === failing);
    await player1.user.click(dialog, "Roll");
    expect([posted(), await uses()]).toEqual([0, 2]);
    expect(player1.user.notices().at(-1)).toContain("did not go through");
    await player1.user.click(dialog, "Roll");
    expect([posted(), await uses()]).toEqual([1, 1]);
  });

  test("a hit whose answer fails to save can be answered again", async () => {
    const { table, gm, player1 } = await slowTable(core);
    const message = await hit(gm, 3);
    table.failNext(({ type }) => type === "Actor");
    await press(player1, message, "1 Drama");
    expect([woundsOf(gm), dramaOf(gm)]).toEqual([[], 24]);
    await press(player1, message, "1 Drama");
    expect([woundsOf(gm), dramaOf(gm)]).toEqual([[2], 23]);
  });

  test("a new item typed and entered twice in a row makes both", async () => {
    const { player1 } = await slowTable(core);
    const sheet = await editing(player1);
    const add = (name) => [player1.user.type(sheet, "New Trait", name), player1.user.press("Enter")];
    const first = add("Tall");
    await new Promise((resolve) => player1.window.setTimeout(resolve, 300));
    await Promise.all([...first, ...add("Thin")]);
    expect(["Tall", "Thin"].filter((name) => itemOf(player1, name))).toEqual(["Tall", "Thin"]);
  });

  test("Escape pressed just after Roll does not tell a macro that a paid roll was cancelled", async () => {
    const { player1 } = await slowTable(core);
    const posted = countMessages(player1);
    const rolling = player1.game.fortune.roll(player1.actor(MARA), ROOM);
    await player1.settle();
    const clicked = player1.user.click(player1.user.window("Roll for Mara Quill"), "Roll");
    await new Promise((resolve) => player1.window.setTimeout(resolve, 300));
    await Promise.all([clicked, player1.user.press("Escape")]);
    expect(Number(!!(await rolling))).toBe(posted());
  });

  test("a player who drops off the line just after Roll leaves a line in History that undoes the payment", async () => {
    const { table, gm, player1 } = await slowTable(core);
    await rollFor(player1);
    const posted = countMessages(gm);
    void player1.game.fortune.roll(player1.actor(MARA), { ...ROOM, dialog: false });
    gm.window.setTimeout(() => player1.leave(), 700);
    await table.settle();
    const sheet = await historyOf(gm);
    expect([posted(), usesShown(gm, sheet, "Read the Room")]).toEqual([0, 0]);
    await gm.user.click(sheet, "Undo: Roll");
    expect(usesShown(gm, sheet, "Read the Room")).toBe(1);
  });
});
