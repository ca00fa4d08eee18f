// With Dice So Nice, nothing on a screen tells how dice fell before they stop.
import { expect, test } from "vitest";
import { diceSoNice } from "../../stand-in/dice-so-nice.js";
import { ALDOUS, all, atBoard, HARROW, INES, openFight, ready, thug } from "../combat/fight.js";
import { brann, forBrann, openBrann, openD20 } from "../fortunes-die/d20-table.js";
import { placeToken } from "../ecosystem.js";
import { openDevelopment } from "../life.js";
import { done, rollFor } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";

async function seatWithDice(table, name, settings) {
  const module = diceSoNice(settings);
  const client = await seat(table, name, { before: module.install });
  return Object.assign(client, { land: () => done(client, module.land()) });
}

onBothCores("while 3D dice roll", (core) => {
  /** What Foundry reads when it draws a token. */
  const drawn = (token, bar) => [
    token.getBarAttribute(bar).value,
    ...token.actor[core === 13 ? "temporaryEffects" : "appliedEffects"].map(({ name }) => name),
  ];

  test.each([
    ["rank, Fortune and dice wait for them", {}, false],
    ["a module that is switched off hides nothing", { enabled: false }, true],
  ])("%s, on a card and among the evidence for development", async (_what, settings, atOnce) => {
    const { table, gm } = await openParty(core, "gm");
    await done(gm, gm.game.fortune.downtime({ developmentPoints: 1 }));
    const player = await seatWithDice(table, "player1", settings);
    const sheet = await openDevelopment(gm);
    const watcher = await seatWithDice(table, "assistant", settings);
    const watched = await openDevelopment(watcher);
    await rollFor(player, { skill: "Appraisal" }, [6, 5, 4, 6, 3]);
    expect(gm.user.text(sheet)).toContain("excellent, on 3 dice");
    const told = () => [
      !watcher.user.lastCard().matches(".dsn-hide"),
      watcher.user.text(watched).includes("excellent"),
    ];
    expect(told()).toEqual([atOnce, atOnce]);
    if (!atOnce) await watcher.land();
    expect(told()).toEqual([true, true]);
    expect(watcher.user.text(watcher.user.lastCard())).toMatch(/Excellent.*Good Fortune \+2/);
  });

  test("a round's damage waits on the card, the board, the sheet, the token and the GM's table", async () => {
    const { table, gm } = await openFight(core);
    const watcher = await atBoard(await seatWithDice(table, "assistant"));
    const { user } = watcher;
    await done(gm, gm.game.fortune.setAdvantage(gm.combatant(INES), gm.combatant(thug(3)), 1));
    const { actor, token } = watcher.combatant(thug(3));
    const sheet = await user.openSheet(actor);
    const { element: gmTable } = await done(watcher, watcher.game.fortune.openTable());
    const told = () => [
      user.has(sheet, /^Trivial wound/),
      drawn(token, "bar2"),
      ...[watcher.board(), user.text(gmTable)].map((text) => text.includes("Minor")),
    ];
    const before = told();
    expect(before).toEqual([false, [0], false, false]);

    await ready(gm, ALDOUS, all(4, 6));
    await ready(gm, INES, all(4, 4));
    gm.dice(...all(5, 5), 3, 4, 4);
    await gm.user.click("#combat", /^Resolve 2/);
    await done(watcher, watcher.ui.combat.renderPopout());
    expect([gm.wounds(thug(3)), gm.advantage(HARROW)]).toEqual([[1], `${HARROW} has Advantage`]);
    expect([told(), user.lastCard().matches(".dsn-hide")]).toEqual([before, true]);
    expect(user.text("#combat-popout")).not.toMatch(/Minor|Last:/);
    await watcher.land();
    expect(told()).toEqual([true, [1, "Trivial wound"], true, true]);
    expect([user.text("#combat-popout"), user.lastCard().matches(".dsn-hide")]).toEqual([
      expect.stringContaining("Minor"),
      false,
    ]);
  });

  test("rolled d20 damage waits on the sheet and the token, and no other change does", async () => {
    const { table, gm } = await openD20(core);
    const { uuid } = await placeToken(gm, "Brann");
    const player = await seatWithDice(table, "player1");
    const [sheet, token] = [await openBrann(player), player.fromUuidSync(uuid)];
    const told = () => [Number(sheet.querySelector("[name=hp]").value), drawn(token, "bar1")[0]];
    const poison = () => (gm.dice(3), forBrann(gm, "afflict", { ability: "con", amount: "1d6" }));
    // Foundry may read a bar as soon as the actor is updated, before any hook.
    const { _onUpdate } = player.Actor.prototype;
    player.Actor.prototype._onUpdate = function (...args) {
      token.getBarAttribute("bar1");
      _onUpdate.apply(this, args);
    };
    expect(told()).toEqual([36, 36]);
    await poison();
    expect([told(), brann(player).system.hp.value]).toEqual([[36, 36], 24]);
    await player.land();
    expect(told()).toEqual([24, 24]);

    await forBrann(gm, "afflict", { ability: "con", amount: 1 });
    expect(told()).toEqual([20, 20]);
    await poison();
    await player.user.fill(sheet, /^Hit points/, 5);
    expect(told()).toEqual([5, 5]);
  });
});
