import { expect, test } from "vitest";
import { seedD20 } from "../../preview/sample-d20.js";
import { onBothCores, openParty, seat } from "../party.js";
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

async function emptyBoard(core, ...players) {
  const party = await openParty(core, "gm", ...players);
  for (const name of ["gm", ...players]) await atBoard(party[name]);
  await party.gm.user.click("#combat", "Create Encounter");
  return party;
}

onBothCores("the engagement board", (core) => {
  test("opens for the players who are in a fight as it begins, unless they are typing", async () => {
    const { gm, player1, player2, player3 } = await openParty(core, "gm", "player1", "player2", "player3");
    await player2.user.type("#chat", /message/i, "Wait for me");
    player1.ui.sidebar.collapse();
    await gm.game.fortune.startFight([gm.actor(MARA), gm.actor(ALDOUS), gm.actor(HARROW)]);
    await gm.settle();
    expect([player1, player2, player3].map(({ ui }) => ui.sidebar.tabGroups.primary)).toEqual([
      "combat",
      "chat",
      "chat",
    ]);
    expect(player1.ui.sidebar.expanded).toBe(true);
  });

  test("works from actors alone: add, pair, declare for the first time, resolve", async () => {
    const { gm, player4 } = await emptyBoard(core, "player4");
    expect(player4.board()).toContain("Nobody has joined");
    await gm.user.drag(gm.actor("Big Jory"), "#combat .sf-board");
    await gm.user.drag(gm.actor("Big Jory"), "#combat .sf-board");
    expect(gm.user.notices().at(-1)).toMatch(/Big Jory is in this combat already/);
    for (const name of [HARROW, "the vault door"]) await gm.add(name);
    expect(player4.board()).toMatch(
      /Unengaged Big Jory Captain Harrow Unopposed targets The Vault Door Unopposed: Fair/,
    );
    await gm.user.click("#combat", "Pair everyone");
    await gm.user.click("#combat", "Begin Combat");
    await gm.user.choose(await gm.unfold("The Vault Door"), /resists/, "Unopposed: Perfect");
    await player4.user.drag(player4.row("Big Jory"), player4.row("The Vault Door"));

    await ready(player4, "Big Jory");
    const dialog = player4.user.window("Next exchange: Big Jory");
    expect(player4.user.find(dialog, "Red Mist: 1").checked).toBe(true);
    await player4.user.choose(dialog, "Skill", "Boats 2");
    player4.dice(...all(2, 8));
    await player4.user.click(dialog, "Ready for all");
    gm.dice(...all(3, 4));
    await gm.user.click("#combat", "Resolve Round");
    // Losing to the door by 5 costs Advantage, but it never hits back.
    expect(gm.cards()[0].system.fought.map(({ sides }) => sides[0].thrown.title)).toEqual(["Boats", "Boats"]);
    expect([gm.advantage("The Vault Door"), gm.cards()[0].system.hits]).toEqual(["The Vault Door has Advantage", []]);
    expect(gm.game.scenes.size).toBe(0);

    // An Involuntary Feat is never left out unasked.
    await ready(player4, "Big Jory");
    expect(player4.user.windows()).toEqual(["Next exchange: Big Jory"]);
  });

  test("pairs by keyboard and by targeting, and Advantage survives a change of target", async () => {
    const { gm, player3 } = await openFight(core, "player3");
    await gm.user.click(gm.pair(thug(3)), /^Advantage between/);
    expect(player3.user.find(player3.pair(thug(3)), /^Advantage between/).disabled).toBe(true);
    await gm.user.click(await gm.unfold(thug(3)), "Disengage");

    await player3.user.click(await player3.unfold(INES), "Engage the targeted tokens");
    expect(player3.user.notices().at(-1)).toMatch(/Target a token/);
    await player3.user.click("#board", `Target ${HARROW}`);
    await player3.user.click(player3.row(INES), "Engage the targeted tokens");
    expect(gm.board()).toMatch(/Doctor Ines Vale Choosing Captain Harrow/);

    player3.user.find(player3.row(INES), `Engage ${thug(3)}`).focus();
    await player3.user.press("Enter");
    expect(gm.advantage(thug(3))).toBe(`${INES} has Advantage`);
    await player3.user.drag(player3.row(MARA), player3.row(HARROW));
    expect(player3.user.notices().at(-1)).toMatch(/You do not own/);
  });

  test("core's defeat, ping, menu and rounds work, and nobody rolls initiative", async () => {
    const { gm, player1 } = await openFight(core, "player1");
    expect(gm.user.has("#combat", /Roll Initiative|Next Turn/)).toBe(false);
    await gm.user.click(await gm.unfold(HARROW), `Ping ${HARROW}`);
    expect(gm.user.notices().at(-1)).toContain("pings Captain Harrow");
    await gm.user.click(gm.row(HARROW), `Mark ${HARROW} defeated`);
    expect(player1.board()).toMatch(/Unengaged Sir Aldous Crane Out of the fight Captain Harrow Defeated/);
    await gm.user.click(await gm.unfold(HARROW), `Bring ${HARROW} back`);
    expect(player1.advantage(HARROW)).toBe(`${HARROW} has Advantage`);
    await gm.user.menu(gm.row(HARROW), "Remove Combatant");
    expect(player1.board()).not.toContain(HARROW);
    await gm.user.click("#combat", "Skip to the next round");
    expect(player1.board()).toContain("Round 2");
    await gm.user.click("#combat", "Previous round");
    expect(player1.board()).toContain("Round 1");
  });

  test("deleting a token or an actor mid-fight leaves a right board and readable cards", async () => {
    const party = await openFight(core, "player1");
    const { table, gm, player1 } = party;
    await readyAll(party);
    await resolve(gm, 4, 3, 4, 4);
    await readyAll(party);
    await gm.combatant(thug(1)).token.delete();
    await gm.actor(HARROW).delete();
    await table.settle();
    expect(player1.board()).not.toContain(thug(1));
    expect(player1.board()).toMatch(/Unengaged Sir Aldous Crane Out of the fight Captain Harrow Actor deleted/);
    expect(player1.advantage(thug(2))).toBe(`${MARA} has Advantage`);
    gm.dice(...all(4, 6));
    await gm.user.click("#combat", "Resolve Round");
    expect([gm.cards()[1].system.fought.length, gm.game.combat.round]).toEqual([2, 3]);

    const late = await atBoard(await seat(table, "player5"));
    expect(late.user.text(late.exchange(HARROW, late.cards()[0]))).toMatch(/Very good.*Captain Harrow Very good/);
  });

  test("three unlinked copies stay apart, through a reload and in the pop-out", async () => {
    const party = await openFight(core, "player1");
    const { table, gm, player1 } = party;
    await gm.user.click(gm.pair(thug(2)), /^Advantage between/);
    await readyAll(party);
    await resolve(gm, 4, 3, 4, 4);
    await ready(player1, MARA, all(4, 4));
    await player1.leave();

    const again = await atBoard(await seat(table, "player1"));
    expect([1, 2, 3].map((number) => again.wounds(thug(number)))).toEqual([[], [2], []]);
    expect(again.actor("Dockside Thug").system.wounds).toEqual([]);
    expect(again.user.text(again.row(MARA))).toBe("Mara Quill Ready");
    await gm.ui.combat.renderPopout();
    await table.settle();
    await gm.user.click("#combat-popout", "Resolve 1 of 3 pairs");
    expect(gm.user.text("#combat-popout .sf-board")).toBe(gm.user.text("#combat .sf-board"));
    expect(gm.cards()).toHaveLength(2);
  });

  test("a hidden ambusher leaves no trace until it is revealed", async () => {
    const { gm, player2 } = await openFight(core, "player2");
    const { id, token } = gm.combatant(HARROW);
    const traces = new RegExp(`Harrow|${id}|${token.id}|Sabre|Defense for Attack|Sir Aldous Crane against`);
    const markup = () => player2.window.document.querySelector("#sidebar-content").querySelectorAll("#combat, #chat");
    await gm.user.click(await gm.unfold(HARROW), `Hide ${HARROW}`);
    await player2.unfold(ALDOUS);
    expect(player2.board()).toContain("Unengaged Sir Aldous Crane");

    await resolvePair(gm, HARROW, all(4, 6), all(4, 5));
    expect(player2.user.card(gm.cards()[0])).toBeNull();
    await gm.user.click("#combat", "Skip to the next round");
    await resolvePair(gm, HARROW, all(4, 6), all(5, 5));
    expect(player2.user.text(player2.user.card(gm.cards()[1]))).toContain("Minor hit on Sir Aldous Crane");
    for (const { outerHTML } of markup()) expect(outerHTML).not.toMatch(traces);
    await player2.user.click("#combat", /^Take it/);
    expect(gm.wounds(ALDOUS)).toEqual([2]);

    await gm.user.click(gm.row(HARROW), `Reveal ${HARROW}`);
    expect(player2.advantage(HARROW)).toBe(`${HARROW} has Advantage`);
    for (const card of player2.cards())
      expect(player2.user.text(player2.exchange(HARROW, card))).toContain("Very good");
    expect(player2.exchange(HARROW).outerHTML).not.toContain("Sabre");
  });

  test.each([
    ["gm", [true, false]],
    ["blind", [false, false]],
  ])("a %s roll shows its rank and margin only to those entitled", async (mode, entitled) => {
    const { gm, player1, player2 } = await openFight(core, "player1", "player2");
    await player2.game.settings.set("core", ...(core < 14 ? ["rollMode", `${mode}roll`] : ["messageMode", mode]));
    await ready(player2, ALDOUS, [6, ...all(5, 5), 2]);
    await resolvePair(gm, HARROW, all(4, 5));
    const sees = (client) =>
      /Superior|Good Fortune|wins by|data-face="[56]"|\+1 Fortune/.test(
        client.exchange(HARROW).outerHTML + client.board(),
      );
    expect(gm.cards()[0].rolls).toEqual([]);
    expect([gm, player2, player1].map(sees)).toEqual([true, ...entitled]);
  });

  test("d20 actors take turns by initiative, and a mixed combat says what it does", async () => {
    const { table, gm, player1 } = await emptyBoard(core, "player1");
    await seedD20(gm);
    const hero = gm.game.actors.find(({ type }) => type === "d20");
    const rival = await gm.Actor.create({ type: "d20", name: "Rival" });
    for (const actor of [hero, rival])
      await gm.game.combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }]);
    await table.settle();
    gm.dice({ faces: 20 }, 5, 17);
    for (const name of ["Roll All", "Begin Combat"]) await gm.user.click("#combat", name);
    const bonus = (await hero.system.initiativeRoll().evaluate({ minimize: true })).total - 1;
    expect(bonus).not.toBe(0);
    expect(player1.game.combat.turns.map(({ name, initiative }) => [name, initiative])).toEqual([
      ["Rival", 17],
      [hero.name, 5 + bonus],
    ]);
    for (const name of ["Next Turn", "Next Turn"]) await gm.user.click("#combat", name);
    expect(player1.board()).toMatch(/Round 2.*Rival.*17/);

    await gm.game.combat.createEmbeddedDocuments("Combatant", [{ actorId: gm.actor(MARA).id }]);
    await table.settle();
    expect(gm.board()).toContain("roll a plain d20");
    gm.dice({ faces: 20 }, 20);
    await gm.user.click("#combat", "Roll All");
    expect(gm.game.combat.turns[0].name).toBe(MARA);
    await gm.user.choose("#combat", "Kind of fight", "A fight: always in pairs");
    expect(gm.board()).toMatch(/d20 actors here count as unopposed targets.*Rival Unopposed: Fair/);
  });

  test("a fighter follows its token's new name and picture, or with no token its actor's", async () => {
    const { table, gm, player1 } = await openFight(core, "player1");
    await gm.combatant(HARROW).token.update({ name: "The Stranger" });
    await table.settle();
    await gm.combatant("The Stranger").token.update({ texture: { src: "mask.webp" } });
    const porter = await gm.Actor.create({ type: "npc", name: "Porter" });
    await gm.game.combat.createEmbeddedDocuments("Combatant", [{ actorId: porter.id }]);
    await table.settle();
    expect(player1.row("The Stranger").querySelector("img").getAttribute("src")).toBe("mask.webp");
    await porter.update({ name: "Spy" });
    await table.settle();
    expect(player1.board()).toContain("Spy");
    expect(player1.board()).not.toMatch(/Harrow|Porter/);
  });

  test("the actors who could join are listed by name", async () => {
    const { table, gm } = await emptyBoard(core);
    for (const name of ["Zed", "Abel"]) await gm.Actor.create({ type: "npc", name });
    await table.settle();
    const names = [...gm.document.querySelectorAll("#combat datalist option")].map(({ value }) => value);
    expect([names[0], names.at(-1)]).toEqual(["Abel", "Zed"]);
  });
});
