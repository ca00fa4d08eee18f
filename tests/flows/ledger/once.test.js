// Whatever is spent, dealt or undone counts once, or not at all.
import { expect, test } from "vitest";
import { ALDOUS, all, HARROW, openFight, ready, resolvePair } from "../combat/fight.js";
import { cardText, countMessages, dialogFor, done, dramaOf, hit, lastMessage, MARA, offers, press } from "../moves.js";
import { rollFor, setDrama, sheetOf, woundsOf } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";

const feats = { "Read the Room": 1 };
const tripleClick = ({ user }, scope, name) =>
  Promise.all([1, 2, 3].map((detail) => user.click(scope, name, { detail })));

onBothCores("counting once", (core) => {
  test("3 Drama are 3 after a harmful Trait's award crosses the payment for a Feat, and both show", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const harmed = await rollFor(player1, { feats, harmful: "Known to the Watch" });
    await setDrama(player1, 3);
    table.delay = 500;
    await Promise.all([rollFor(player1, { feats }), press(gm, harmed, "Grant Drama")]);
    const sheet = await sheetOf(player1);
    await player1.user.click(sheet, "History");
    expect([dramaOf(gm), dramaOf(player1)]).toEqual([3, 3]);
    for (const line of ["Known to the Watch +1 Drama", "Read the Room −1 Drama"])
      expect(player1.user.text(sheet)).toContain(line);
  });

  test("an improvement that fails to save changes neither Drama nor Fortune, and says so", async () => {
    const { table, player1 } = await openParty(core, "player1");
    const message = await rollFor(player1, {}, [1, 4, 3]);
    table.failNext(() => true);
    await press(player1, message, "+1 Fortune");
    expect([dramaOf(player1), cardText(player1)]).toEqual([24, expect.stringContaining("Bad Fortune −1")]);
    expect(player1.user.notices().at(-1)).toContain("did not go through");
  });

  test("with no Drama, the second of one player's two dialogs cannot have the Feat's last use", async () => {
    const { player1 } = await openParty(core, "player1");
    await setDrama(player1, 0);
    const dialogs = [await dialogFor(player1, "Roll with Read the Room"), await dialogFor(player1, "Roll Knife")];
    await player1.user.check(dialogs[1], "Read the Room: 1");
    const posted = countMessages(player1);
    await player1.user.click(dialogs[0], "Roll");
    await expect(player1.user.click(dialogs[1], "Roll")).rejects.toThrow("disabled");
    expect(player1.user.text(dialogs[1])).toContain("Not enough Drama");
    expect([posted(), player1.actor(MARA).system.tally.drama]).toEqual([1, 0]);
  });

  test("a Major hit is one box after a triple click, owner and GM together, and a reload", async () => {
    const { table, gm, player1 } = await openParty(core, "gm", "player1");
    const [sheet, posted] = [await sheetOf(gm), countMessages(gm)];
    table.delay = 500;
    await tripleClick(gm, sheet, "Deal a Major hit");
    const message = lastMessage(gm);
    await Promise.all([player1, gm].map((client) => tripleClick(client, client.user.card(message), "Take it")));
    for (const client of [player1, gm]) {
      await client.reload();
      expect(offers(client, message, "Take it")).toBe(false);
      await Promise.allSettled([client.game.fortune.answerHit(lastMessage(client)), table.settle()]);
      expect([posted(), woundsOf(client)]).toEqual([1, [3]]);
      expect(cardText(client)).toContain("Mara Quill takes a Major wound");
    }
  });

  test("what a player does is applied once, with no write from either of the GM's two tabs", async () => {
    const { table, gm, player1 } = await openFight(core, "player1");
    const twin = await seat(table, "gm");
    expect([gm, twin].map(({ game }) => game.user.isActiveGM)).toEqual([true, true]);
    const blow = await hit(gm, 3);
    table.stats.reset();
    await ready(player1, MARA, all(4, 8));
    await player1.inChat(async () => {
      await press(player1, blow, "1 Drama");
      await press(player1, await rollFor(player1, { feats }), "+1 Fortune");
      await player1.user.click(await sheetOf(player1), "Claim progress: Learn who sold her out");
    });
    expect([woundsOf(twin), dramaOf(twin), twin.game.messages.size]).toEqual([[2], 22, 3]);
    expect([...new Set(table.stats.log.map(({ userId }) => userId))]).toEqual([player1.game.user.id]);
  });

  test("undoing an exchange whose Trivial hit overflowed clears that box, and restores Advantage and Drama once", async () => {
    const { table, gm, player2 } = await openFight(core, "player2");
    await done(gm, gm.actor(HARROW).update({ "system.standingBurn": "" }));
    await done(gm, gm.game.fortune.setAdvantage(gm.combatant(ALDOUS), gm.combatant(HARROW), 0));
    const sheet = await sheetOf(player2, ALDOUS);
    for (const box of [1, 2, 3]) await player2.user.click(sheet, `Mark Trivial box ${box}`);
    await ready(player2, ALDOUS, all(2, 6));
    await resolvePair(gm, HARROW, all(5, 5));
    await player2.user.click("#combat", "Take it overflows to Minor");
    await player2.inChat(async () => {
      await player2.user.click(player2.exchange(HARROW), "+1 Fortune");
      await press(player2, await hit(gm, 2, { name: "Second" }, ALDOUS), "Take it");
    });
    const state = () => [woundsOf(player2, ALDOUS), dramaOf(player2, ALDOUS), player2.advantage(HARROW)];
    expect(state()).toEqual([[1, 1, 1, 2, 2], 23, `${HARROW} has Advantage`]);

    const twin = await seat(table, "gm");
    table.delay = 500;
    await gm.inChat(() => Promise.all([gm, twin].map((client) => press(client, gm.cards()[0], /^Undo$/))));
    expect(state()).toEqual([[1, 1, 1, 2], 24, "Advantage is even"]);
    expect(player2.user.has(sheet, "Minor wound: Second")).toBe(true);
  });
});
