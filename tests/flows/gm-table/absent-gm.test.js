// Each thing that a player can press which then waits for a GM.
import { expect, test } from "vitest";
import { ALDOUS, atBoard, openFight, thug } from "../combat/fight.js";
import { brann, forBrann, openD20 } from "../fortunes-die/d20-table.js";
import { cardText, countMessages, dialogFor, dramaOf, hit, itemOf, lastMessage, MARA, offers } from "../moves.js";
import { press, rollFor, rowOf, sheetOf, SHIFT, woundsOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const NO_GM = expect.stringContaining("No GM is online");

async function leave({ table, gm }) {
  gm.leave();
  await table.settle();
}

/** The GM comes back on a slow line, and presses twice. */
async function answer({ table, gm }, message, button) {
  await gm.reload();
  table.delay = 500;
  await Promise.all([1, 1].map(() => press(gm, message, button)));
  expect(offers(gm, message, button)).toBe(false);
}

onBothCores("with the GM gone", (core) => {
  test("each way to ask for Drama says so at once, costs nothing, and counts once however often it is pressed", async () => {
    const party = await openParty(core, "gm", "player1", "player2");
    const { table, gm, player1, player2 } = party;
    await leave(party);
    const { user } = player1;
    const sheet = await sheetOf(player1);
    const inRow = (name, button) => async () => {
      if (!rowOf(player1, sheet, name).querySelector(".sf-item-more")) await user.click(sheet, `More about ${name}`);
      await user.click(rowOf(player1, sheet, name).querySelector(".sf-item-more"), button);
    };
    const asks = [
      () => user.click(sheet, "Claim Drama").then(() => user.click(sheet, "Send to the GM")),
      inRow("Learn who sold her out", /Goal/),
      inRow("Known to the Watch", "Harmful Trait"),
      inRow("Cat's Landing", "Unavailable when needed"),
    ];
    const waiting = [];
    for (const ask of asks) {
      await ask();
      waiting.push(lastMessage(player1));
      expect(user.notices()).toEqual(waiting.map(() => NO_GM));
      expect([cardText(player1), dramaOf(player1)]).toEqual([expect.stringContaining("if the GM agrees"), 24]);
    }

    await gm.reload();
    const posted = countMessages(player1);
    for (const ask of asks) await ask();
    expect([posted(), user.notices().at(-1)]).toEqual([0, expect.stringContaining("still waits for the GM")]);
    table.delay = 500;
    for (const message of waiting) await Promise.all([1, 1].map(() => press(gm, message, "Grant Drama")));
    expect(dramaOf(player1)).toBe(24 + asks.length);

    await asks[1]();
    expect([posted(), user.notices().length, player2.user.notices()]).toEqual([1, 2 * asks.length, []]);
  });

  test("a roll says so only if it has a harmful Trait or challenges one of the GM's actors", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    await leave(party);
    await rollFor(player1);
    await rollFor(player1, { against: player1.actor(ALDOUS) });
    expect(player1.user.notices()).toEqual([]);
    const dialog = await dialogFor(player1, "Roll Knife");
    await player1.user.check(dialog, "Harms: Light-footed");
    await player1.user.click(dialog, "Roll");
    const harmed = lastMessage(player1);
    const challenge = await rollFor(player1, { against: player1.actor("Captain Harrow") });
    expect([player1.user.notices(), dramaOf(player1)]).toEqual([[NO_GM, NO_GM], 24]);

    await answer(party, harmed, "Grant Drama");
    const posted = countMessages(gm);
    await Promise.all([1, 1].map(() => press(gm, challenge, "Oppose as Captain Harrow", SHIFT)));
    expect([dramaOf(player1), posted()]).toEqual([25, 1]);
  });

  test("a hit can be taken, and a Complete one says that it waits", async () => {
    const party = await openParty(core, "gm", "player1");
    const { gm, player1 } = party;
    const [minor, complete] = [await hit(gm, 2), await hit(gm, 5)];
    await leave(party);
    await press(player1, minor, "Take it");
    expect(player1.user.notices()).toEqual([]);
    await press(player1, complete, "Take it");
    expect([player1.user.notices(), player1.actor(MARA).statuses.has("dead")]).toEqual([[NO_GM], false]);
    await answer(party, complete, "Confirm Complete");
    expect([woundsOf(player1), player1.actor(MARA).statuses.has("dead")]).toEqual([[2, 5], true]);
  });

  test("a d20 death says that it waits", async () => {
    const party = await openD20(core, "player1");
    const { player1 } = party;
    await leave(party);
    await forBrann(player1, "afflict", { ability: "con", amount: 1 });
    const message = await forBrann(player1, "afflict", { ability: "con", amount: 7 });
    expect([player1.user.notices(), brann(player1).system.tally.dead]).toEqual([[NO_GM], false]);
    await answer(party, message, /^Confirm/);
    expect(Object.values(brann(player1).system.ledger).filter(({ reason }) => reason === "d20Death")).toHaveLength(1);
  });

  test("Ready says so, and is paid for once, when the GM is back and resolves", async () => {
    const party = await openFight(core, "player1");
    const { gm, player1 } = party;
    await leave(party);
    const dialog = await player1.choose(thug(2));
    await player1.user.check(dialog, "Cat's Landing: 1");
    await player1.user.click(dialog, "Ready for all");
    const spent = () => player1.actor(MARA).system.tally.spent.get(itemOf(player1, "Cat's Landing").id) ?? 0;
    expect([player1.user.text(player1.row(MARA)), spent()]).toEqual(["Mara Quill Ready", 0]);
    expect([player1.user.notices(), player1.user.has("#combat", /^Resolve/)]).toEqual([[NO_GM], false]);
    await atBoard(await gm.reload());
    await Promise.all([1, 1].map(() => gm.user.click("#combat", /^Resolve 2/)));
    expect([spent(), player1.cards().length]).toEqual([1, 1]);
  });
});
