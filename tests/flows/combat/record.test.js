// A fight's record is the Combat and the ledgers. Its cards are only views.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../../stand-in/table.js";
import { after } from "../ledger/timing.js";
import { slowClock } from "../life.js";
import { done, dramaOf, sheetOf } from "../moves.js";
import { onBothCores, seat } from "../party.js";
import {
  ALDOUS,
  all,
  atBoard,
  HARROW,
  INES,
  MARA,
  openFight,
  ready,
  readyAll,
  resolve,
  resolvePair,
  thug,
} from "./fight.js";

const clearChat = (gm) => done(gm, gm.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id)));
const undoRound = (gm) => gm.user.click("#combat", "Undo the last round");
const rankOf = (entry) => entry.roll?.rank;

onBothCores("the record of a fight", (core) => {
  test("clearing the chat changes nothing on the boards, and the round can still be undone", async () => {
    const party = await openFight(core, "player2");
    const { gm, player2 } = party;
    await readyAll(party);
    await resolve(gm, 3, 3, 5, 4);
    const before = [gm.board(), player2.board()];
    expect(before[1]).toMatch(/Last: Captain Harrow wins by 1 · Minor hit on Sir Aldous Crane.*Take it/);
    await clearChat(gm);
    await player2.reload();
    await atBoard(player2);
    expect([gm.board(), player2.board()]).toEqual(before);

    await player2.user.click("#combat", /^1 Drama/);
    await undoRound(gm);
    expect([gm.game.combat.round, gm.wounds(thug(1)), gm.wounds(ALDOUS), dramaOf(gm, ALDOUS)]).toEqual([1, [], [], 24]);
    expect([gm.advantage(thug(2)), gm.cards()]).toEqual(["Advantage is even", []]);
  });

  test("two rounds are undone in a row from the board, though one was private and the chat is cleared", async () => {
    const seats = await openFight(core);
    const { gm } = seats;
    const before = gm.board();
    for (const isPrivate of [true, false]) {
      await readyAll(seats);
      await resolve(gm, 5, 5, 4, 5);
      if (isPrivate) await done(gm, gm.cards()[0].update({ whisper: [gm.game.user.id] }));
      await done(gm, gm.cards()[0].delete());
    }
    for (let count = 0; count < 2; count++) await gm.user.click("#combat", "Undo the last round");
    expect(gm.board()).toBe(before);
  });

  test("a second Undo, pressed while the first is on its way, takes back the round before", async () => {
    const party = await openFight(core);
    const { gm, table } = party;
    const before = gm.board();
    for (let round = 0; round < 2; round++) {
      await readyAll(party);
      await resolve(gm, 5, 5, 4, 5);
    }
    table.delay = 300;
    const press = () => gm.user.find("#combat", "Undo the last round").click();
    // Only timers are virtual, so the first press is dated back, or the two would be a double click.
    const clock = slowClock(gm);
    press();
    clock.mockRestore();
    await after(gm, 500, press);
    await table.settle();
    expect(gm.board()).toBe(before);
  });

  test("a backup from before the round, imported over a fighter, reopens nothing", async () => {
    const party = await openFight(core);
    const { gm } = party;
    const backup = JSON.stringify(gm.actor(ALDOUS).toObject());
    await readyAll(party);
    await resolve(gm, 4, 4, 5, 4);
    await gm.user.click("#combat", `Take all: ${ALDOUS}`);
    await done(gm, gm.actor(ALDOUS).update(JSON.parse(backup), { diff: false, recursive: false }));
    expect(gm.wounds(ALDOUS)).toEqual([]);
    expect(gm.board()).not.toMatch(/Finish Resolving|not answered/);
  });

  test("the Combat stops growing, and a round that it no longer holds is undone from its card", async () => {
    const { gm } = await openFight(core);
    const { fortune, combat } = gm.game;
    const sizes = [];
    gm.CONFIG.Dice.randomUniform = () => 0.45;
    for (let round = 1; round <= 13; round++) {
      for (const name of [MARA, ALDOUS, INES]) await fortune.declare(gm.actor(name));
      await done(gm, fortune.resolveRound());
      sizes.push(JSON.stringify(combat.toObject()).length);
    }
    expect(sizes[12] - sizes[9]).toBeLessThan(sizes[9] / 100);
    expect(Object.keys(combat.system.rounds)).toHaveLength(2);
    await gm.inChat(() => gm.user.click(gm.user.card(gm.cards()[8]), "Undo"));
    expect([combat.round, gm.user.text(gm.exchange(HARROW, gm.cards()[8]))]).toEqual([
      14,
      expect.stringContaining("Undone"),
    ]);
  });

  test("a card made private stays so when adjusted, and its rolls show nowhere until it is public again", async () => {
    const { gm, player2 } = await openFight(core, "player2");
    player2.dice(...all(4, 6));
    await done(player2, player2.game.fortune.declare(player2.actor(ALDOUS), { skill: "Sword", feats: { Riposte: 1 } }));
    await resolvePair(gm, HARROW, all(4, 5));
    const [card] = gm.cards();
    await player2.user.click("#combat", "Open the fight view");
    const sheet = await sheetOf(player2, ALDOUS);
    await player2.user.click(sheet, "History");
    const shown = () => [
      player2.board(),
      player2.user.text(".sf-fight"),
      player2.user.text(sheet.querySelector(".sf-history")),
    ];
    const told = () => shown().map((text) => /wins by|Excellent|Superior|Riposte/.test(text));
    expect(told()).toEqual([true, true, true]);

    await gm.inChat(() => gm.user.menu(gm.user.card(card), "Make Private"));
    await gm.inChat(() => gm.user.click(gm.exchange(HARROW), `Raise the rank: ${ALDOUS}`));
    expect([card.whisper.includes(player2.game.user.id), card.whisper.length > 0, told()]).toEqual([
      false,
      true,
      [false, false, false],
    ]);
    expect(gm.board()).toContain("Sir Aldous Crane wins by 2");
    const entry = () => Object.values(player2.actor(ALDOUS).system.ledger).find(rankOf);
    expect(entry()).toMatchObject({ blind: true, roll: { rank: 9 } });

    await done(gm, card.update({ whisper: [] }));
    expect([told(), entry().blind]).toEqual([[true, true, true], false]);
  });

  test("a card's text tells the public exchanges, and only the hit of a hidden one", async () => {
    const party = await openFight(core);
    const { gm } = party;
    await gm.user.click(await gm.unfold(HARROW), `Hide ${HARROW}`);
    for (const [name, pool] of [
      [MARA, 8],
      [INES, 4],
    ])
      await ready(gm, name, all(4, pool));
    gm.dice(...all(3, 6), ...all(4, 6), ...all(5, 5), ...all(4, 3));
    await gm.user.click("#combat", "Resolve Round");
    const { content } = gm.cards()[0];
    expect(content).toContain("Mara Quill (Very good) against Dockside Thug 1 (Fair) · Minor hit on Dockside Thug 1");
    expect(content).toContain("Minor hit on Sir Aldous Crane");
    expect(content).not.toMatch(/Harrow|Excellent/);

    await clearChat(gm);
    await gm.user.click(gm.row(HARROW), `Reveal ${HARROW}`);
    const player = await atBoard(await seat(party.table, "player2"));
    expect(player.board()).toContain("Last: Captain Harrow wins by 1");
  });

  test("an NPC with no token joins hidden, and then goes by its token's name; only hidden fighters make no card", async () => {
    const { gm, player1 } = await openFight(core, "player1");
    await done(gm, gm.Actor.create({ type: "npc", name: "Prince Orlo", prototypeToken: { name: "Hooded stranger" } }));
    await gm.user.click("#combat", "Set up");
    await gm.user.check("#combat", "Join hidden");
    await gm.add("Prince Orlo");
    expect(player1.document.querySelector("#combat").innerHTML).not.toMatch(/Orlo|Hooded/);

    await done(gm, gm.combatant(INES).update({ hidden: true }));
    await gm.user.drag(gm.row(INES), gm.row("Hooded stranger"));
    await resolvePair(gm, "Hooded stranger", all(2, 4), all(6, 1), all(5, 2), [2]);
    expect(player1.user.card(gm.cards()[0])).toBeNull();

    for (const name of ["Hooded stranger", INES]) await done(gm, gm.combatant(name).update({ hidden: false }));
    expect(player1.board() + player1.user.text(player1.user.card(gm.cards()[0]))).toMatch(
      /Hooded stranger.*Hooded stranger/,
    );
    expect(player1.document.querySelector("#sidebar-content #combat").innerHTML + gm.cards()[0].content).not.toContain(
      "Orlo",
    );
    expect(player1.combatant("Hooded stranger").name).toBe("Hooded stranger");
  });

  test("undoing a round frees those who have readied for the next, and they pay nothing", async () => {
    const party = await openFight(core, "player2");
    const { gm, player2 } = party;
    await readyAll(party);
    await resolve(gm, 4, 4, 4, 4);
    await done(player2, player2.game.fortune.declare(player2.actor(ALDOUS), { skill: "Sword", feats: { Riposte: 3 } }));
    await undoRound(gm);
    await ready(player2, ALDOUS, all(4, 6));
    await resolvePair(gm, HARROW, all(4, 5));
    expect([gm.cards()[1].system.fought[0].sides[0].thrown.payments, gm.actor(ALDOUS).system.tally.spent.size]).toEqual(
      [[], 0],
    );
  });

  test("undo after the arrow has been clicked round to where it was goes back to before the round", async () => {
    const { gm } = await openFight(core);
    await ready(gm, ALDOUS, all(5, 6));
    await resolvePair(gm, HARROW, all(3, 5));
    expect(gm.advantage(HARROW)).toBe("Advantage is even");
    for (let click = 0; click < 3; click++) await gm.user.click(gm.pair(HARROW), /^Advantage between/);
    await undoRound(gm);
    expect(gm.advantage(HARROW)).toBe(`${HARROW} has Advantage`);
  });

  test("deleting the scene leaves the sidebar NPC out of it, and whoever is out is defeated", async () => {
    const party = await openFight(core);
    const { gm } = party;
    await readyAll(party);
    await resolve(gm, 3, 4, 4, 4);
    expect([1, 2].map((number) => gm.combatant(thug(number)).isDefeated)).toEqual([true, false]);
    await done(gm, gm.game.scenes.contents[0].delete());
    expect([gm.pair(thug(2)), gm.combatant(thug(2)).actor, gm.combatant(MARA).actor]).toEqual([
      undefined,
      null,
      gm.actor(MARA),
    ]);
    await expect(gm.game.fortune.resolveRound()).rejects.toThrow("No pair");
    expect(gm.actor("Dockside Thug").system.wounds).toEqual([]);
  });

  test("Ready by keyboard keeps the focus, and a second Enter does nothing", async () => {
    const { table, player2 } = await openFight(core, "player2");
    const button = player2.user.find(player2.row(ALDOUS), /^Ready: /);
    button.focus();
    await player2.user.press("Enter");
    await table.wait(500);
    await player2.user.press("Enter");
    expect([player2.document.activeElement === button, table.stats.writes, player2.user.windows()]).toEqual([
      true,
      1,
      [],
    ]);
  });

  test.each([1, 2])("a fight of format %i plays on with its chat cleared", async (format) => {
    const { world } = JSON.parse(readFileSync(new URL(`../../worlds/format-${format}.json`, import.meta.url), "utf8"));
    const table = await openTable({ core, world });
    onTestFinished(() => table.close());
    const gm = await seat(table, "gm");
    await table.settle();
    const before = (await atBoard(gm)).board();
    expect(JSON.stringify(table.save().combats)).not.toContain("shifts");
    await clearChat(gm);
    expect([gm.board(), before]).toEqual([before, expect.stringContaining("Last: ")]);
    await gm.user.click("#combat", /^Resolve/);
    expect([gm.cards().length, gm.user.notices()]).toEqual([1, []]);
  });
});
