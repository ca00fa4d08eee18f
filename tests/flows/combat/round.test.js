import { expect, test } from "vitest";
import { onBothCores } from "../party.js";
import { ALDOUS, all, HARROW, INES, MARA, openFight, ready, readyAll, resolve, resolvePair, thug } from "./fight.js";

const free = (client, name, item) =>
  client
    .actor(name)
    .system.roller()
    .rollItems.find((one) => one.name === item).free;

onBothCores("a round of combat", (core) => {
  test("three against four takes 4 clicks and 6 writes, and a wound one write more", async () => {
    const party = await openFight(core, "player1", "player2", "player3");
    const { table, gm, player1, player2, player3 } = party;
    const clicks = () => [gm, player1, player2, player3].reduce((total, { user }) => total + user.clicks, 0);
    const before = clicks();
    await readyAll(party);
    await resolve(gm, 4, 4, 4, 4);
    expect([clicks() - before, table.stats.writes]).toEqual([4, 6]);
    expect([gm.cards().length, player1.game.combat.round]).toEqual([1, 2]);

    table.stats.reset();
    await readyAll(party);
    await resolve(gm, 3, 3, 5, 4);
    expect(gm.wounds(thug(1))).toEqual([2]);
    expect(gm.wounds(thug(2))).toEqual([]);
    expect(player3.board()).toMatch(/Out of the fight Dockside Thug 1 Quit Minor/);
    expect(player3.advantage(thug(2))).toBe("Mara Quill has Advantage");
    // Harrow won by 1 with Advantage, burning Defense for Attack.
    expect(gm.wounds(ALDOUS)).toEqual([]);
    expect(player1.user.has("#combat", /Take it/)).toBe(false);
    await player2.user.click("#combat", /^1 Drama/);
    expect([gm.wounds(ALDOUS), gm.actor(ALDOUS).system.drama.value]).toEqual([[1], 23]);
    expect([clicks() - before, table.stats.writes]).toEqual([9, 8]);
    expect(player1.user.text(player1.exchange(HARROW))).toMatch(
      /Very good.*Excellent.*Minor hit on Sir.*Defense for Attack/,
    );
    expect(gm.user.windows()).toEqual([]);
  });

  test("a player who undoes their answer is asked again and cannot wipe the hit; one that the GM undoes says so", async () => {
    const party = await openFight(core, "player1", "player2", "player3");
    const { gm, player2 } = party;
    await readyAll(party);
    await resolve(gm, 3, 3, 6, 4);
    const { system } = gm.cards().at(-1);
    const onAldous = system.hits.find(({ actor }) => actor.name === ALDOUS);
    await player2.user.click("#combat", new RegExp(`^${onAldous.level} Drama`));
    const sheet = await player2.user.openSheet(player2.actor(ALDOUS));
    await player2.user.click(sheet, "History");
    expect(player2.user.text(sheet)).toContain(`−${onAldous.level} Drama`);
    await player2.user.click(sheet, "Undo: Hit");
    expect([gm.actor(ALDOUS).system.drama.value, player2.user.has("#combat", /^Take it/)]).toEqual([24, true]);
    expect(player2.user.has(sheet, /^Undo: Hit/)).toBe(false);

    const thugs = await gm.user.openSheet(gm.combatant(thug(1)).actor);
    await gm.user.click(thugs, "History");
    await gm.user.click(
      [...thugs.querySelectorAll("[data-action=undoEntry]")].find(({ value }) => /hit0-\d$/.test(value)),
    );
    expect(gm.exchange(thug(1)).querySelector(".sf-hit.sf-struck")).not.toBeNull();
  });

  test("points are paid at Resolve and forgotten; Skill and Traits are remembered, and the burn is offered", async () => {
    const { gm, player1 } = await openFight(core, "player1");
    const dialog = await player1.choose(thug(2));
    await player1.user.check(dialog, "Read the Room: 1");
    await player1.user.check(dialog, "Harms: Known to the Watch");
    await player1.user.check(dialog, /^Attack for Defense/);
    await player1.user.click(dialog, thug(1));
    await player1.user.check(dialog, "Read the Room: 1");
    await player1.user.check(dialog, /^Defense for Action/);
    expect(player1.user.text(dialog)).toContain("Costs 1 of 24 Drama");
    player1.dice(...all(4, 7));
    await player1.user.click(dialog, "Ready for all");
    expect([free(gm, MARA, "Read the Room"), gm.actor(MARA).system.drama.value]).toEqual([1, 24]);
    expect(gm.board()).not.toMatch(/Attack for Defense|Knife/);

    gm.dice(...all(5, 6));
    await gm.user.click("#combat", "Resolve 2 of 4 pairs");
    expect([free(gm, MARA, "Read the Room"), gm.actor(MARA).system.drama.value]).toEqual([0, 23]);
    expect(gm.game.combat.round).toBe(1);
    expect(gm.user.text(gm.exchange(thug(1)))).toContain("Mara Quill may move or act freely.");
    const evidence = Object.values(gm.actor(MARA).system.ledger).flatMap((entry) => entry.evidence);
    expect(evidence).toContainEqual({ item: gm.actor(MARA).items.getName("Knife").id, rank: 8, pool: 3, blind: false });

    await gm.inChat(() => gm.user.click(gm.exchange(thug(2)), "Grant Drama"));
    expect([gm.actor(MARA).system.drama.value, gm.user.has(gm.exchange(thug(2)), "Grant Drama")]).toEqual([24, false]);

    await gm.user.click("#combat", "Skip to the next round");
    expect(player1.user.text(player1.pair(thug(2)))).toMatch(/Knife · 3 dice (Adv|Dock|Mara)/);
    expect(player1.user.has(player1.row(MARA), `Ready with Attack for Defense against ${thug(2)}`)).toBe(true);
    expect(player1.user.text(player1.pair(thug(1)))).toMatch(/Knife · 4 dice (Adv|Dock|Mara)/);
  });

  test("a point spent elsewhere after Ready lapses the declaration, which keeps its dice", async () => {
    const { table, gm, player2 } = await openFight(core, "player2");
    let dialog = await player2.choose(HARROW);
    await player2.user.check(dialog, "Commanding Voice: 1");
    player2.dice(...all(2, 6));
    await player2.user.click(dialog, "Ready");
    await player2.game.fortune.roll(player2.actor(ALDOUS), { feats: { "Commanding Voice": 1 }, dialog: false });
    await table.settle();
    expect(player2.board()).toContain("Choose again");
    expect(gm.user.find("#combat", "Resolve Round").disabled).toBe(true);

    await ready(player2, ALDOUS);
    dialog = player2.user.window(/^Next exchange:/);
    await player2.user.check(dialog, "Helps: Gallant");
    player2.dice(3);
    await player2.user.click(dialog, "Ready");
    await resolvePair(gm, HARROW, all(3, 5));
    const { thrown } = gm.cards()[0].system.fought[0].sides[0];
    expect([...thrown.fortuneFaces, ...thrown.faces]).toEqual([2, 2, 2, 2, 2, 2, 3]);
    expect(gm.actor(ALDOUS).system.drama.value).toBe(23);
  });

  test("unlocking, parting and ending the fight cost nothing", async () => {
    const { gm, player2 } = await openFight(core, "player2");
    const dialog = await player2.choose(HARROW);
    await player2.user.check(dialog, "Riposte: 3");
    await player2.user.click(dialog, "Ready");
    expect(player2.user.has(await player2.unfold(ALDOUS), "Unlock")).toBe(false);
    await gm.user.click(await gm.unfold(ALDOUS), "Unlock");
    await ready(player2, ALDOUS);
    await player2.user.click(player2.user.window(/^Next exchange:/), "Ready");
    await gm.user.click(await gm.unfold(HARROW), "Disengage");
    await gm.user.click("#combat", "End Combat");
    await gm.user.click(gm.user.window(/End Encounter/), "Yes");
    expect(player2.board()).toBe("No Encounter");
    expect([free(gm, ALDOUS, "Riposte"), gm.actor(ALDOUS).system.drama.value]).toEqual([3, 24]);
  });

  test("the dialog disables illegal burns, and gives odds only against a pool one may see", async () => {
    const { table, gm, player2 } = await openFight(core, "player2");
    const dialog = await player2.choose(HARROW);
    const burns = [...dialog.querySelectorAll(".sf-burn input")];
    expect(burns.filter(({ disabled }) => disabled).map(({ value }) => value.split("-")[0])).toEqual(
      all("advantage", 3),
    );
    expect(burns).toHaveLength(9);
    expect(player2.user.text(dialog)).not.toMatch(/Win \d+%|5 dice/);

    await gm.actor(HARROW).update({ ownership: { default: 2 } });
    await table.settle();
    await player2.user.choose(dialog, "Skill", "Sword 4");
    await player2.user.click(dialog, "Harder");
    const [, win, lose] = /Win (\d+)% Tie \d+% Lose (\d+)% Against 5 dice and no burn/.exec(player2.user.text(dialog));
    expect(win).toBe(lose);
    const sheet = await player2.user.openSheet(player2.actor(HARROW));
    expect(sheet.innerHTML).not.toContain("Defense for Attack");
  });

  test("the GM's difficulty, defense only and changes to an NPC all count", async () => {
    const { gm } = await openFight(core);
    await ready(gm, INES, [5, 5, 2, 5]);
    const pair = await gm.unfold(thug(3));
    await gm.user.fill(pair, `Difficulty for ${INES}`, "-1");
    expect(gm.user.notices().at(-1)).toMatch(/Difficulty must be a whole number/);
    await gm.user.fill(pair, `Difficulty for ${INES}`, "1");
    await gm.user.check(pair, `${INES}: defense only`);
    const dialog = await gm.choose(thug(3));
    await gm.user.fill(dialog, "Dice", "1");
    await gm.user.click(dialog, "Set");
    await resolvePair(gm, thug(3), [2]);
    expect(gm.user.text(gm.exchange(thug(3)))).toMatch(/Very good.*Bad.*Doctor Ines Vale has Advantage.*defense only/);
    expect(gm.wounds(thug(3))).toEqual([]);
  });

  test("Drama improves one's own Fortune, and the GM adjusts the outcome for it", async () => {
    const { gm, player2 } = await openFight(core, "player2");
    await ready(player2, ALDOUS, [1, ...all(4, 5), 3]);
    await resolvePair(gm, HARROW, all(5, 5));
    const rolls = player2.cards()[0].rolls.map(({ total, fortune, thrown }) => [total, fortune, thrown.faces]);
    expect(rolls).toEqual([[12, -1, all(4, 5)]]);
    await player2.user.click("#combat", /^1 Drama/);
    await player2.inChat(async () => {
      expect(player2.user.text(player2.exchange(HARROW))).toContain("Bad Fortune −1");
      expect(player2.user.has(player2.exchange(HARROW), /Raise the rank|Undo this exchange/)).toBe(false);
      await player2.user.click(player2.exchange(HARROW), "+1 Fortune for 1 Drama");
      expect(player2.user.text(player2.exchange(HARROW))).toContain("No Fortune");
    });
    expect([gm.wounds(ALDOUS), gm.actor(ALDOUS).system.drama.value]).toEqual([[1], 22]);

    await gm.inChat(() => gm.user.choose(gm.exchange(HARROW), /^Damage/, "Major"));
    expect([gm.wounds(ALDOUS), gm.actor(ALDOUS).system.drama.value]).toEqual([[], 23]);
    expect(player2.board()).toContain("Major hit on Sir Aldous Crane");

    await gm.inChat(async () => {
      for (let step = 0; step < 3; step++) await gm.user.click(gm.exchange(HARROW), `Raise the rank: ${ALDOUS}`);
    });
    expect([gm.wounds(ALDOUS), gm.wounds(HARROW), gm.advantage(HARROW)]).toEqual([[], [1], "Advantage is even"]);
    expect(player2.board()).not.toContain("hit on Sir");
    await gm.inChat(() => gm.user.choose(gm.exchange(HARROW), "Advantage", `${ALDOUS} has Advantage`));
    expect([gm.wounds(HARROW), player2.advantage(HARROW)]).toEqual([[1], `${ALDOUS} has Advantage`]);
  });

  test("an NPC fights as its sheet says, and one with Drama waits for the GM's choice", async () => {
    const { table, gm } = await openFight(core);
    const { actor } = gm.combatant(thug(3));
    const sheet = await gm.user.openSheet(actor);
    await gm.user.choose(sheet, "Burn in every exchange", "Defense for Advantage");
    await gm.user.choose(sheet, /^Quits at/, "Trivial");
    await gm.user.choose(sheet, "Spends Drama on hits", "Ask me each time");
    await gm.game.fortune.awardDrama(actor, 1);
    await table.settle();
    await ready(gm, INES, all(4, 4));
    await resolvePair(gm, thug(3), all(3, 3));
    expect([gm.advantage(thug(3)), gm.wounds(thug(3))]).toEqual(["Advantage is even", []]);
    await gm.user.click("#combat", /^Take it/);
    expect(gm.board()).toContain("Dockside Thug 3 Quit Trivial");
    expect(gm.user.text(gm.pair(thug(1)))).not.toContain("Defense for");
  });

  test("two players fight each other, and the round waits for both", async () => {
    const { gm, player1, player3 } = await openFight(core, "player1", "player3");
    await gm.user.click(await gm.unfold(thug(3)), "Disengage");
    await gm.user.drag(gm.row(INES), gm.row(MARA));
    const dialog = await player3.choose(INES);
    await player3.user.check(dialog, /^Defense for Advantage/);
    player3.dice(...all(4, 4));
    await player3.user.click(dialog, "Ready");
    expect(player1.board() + gm.board()).not.toContain("Defense for Advantage");
    expect(gm.user.find(await gm.unfold(INES), "Resolve this pair").disabled).toBe(true);
    await ready(player1, MARA, all(4, 12));
    await resolvePair(gm, INES);
    expect(player1.advantage(INES)).toBe(`${INES} has Advantage`);
  });

  test("the board shows the outcome only once 3D dice have landed", async () => {
    const party = await openFight(core, "player2");
    const { table, gm, player2 } = party;
    const { Hooks } = player2.window;
    Hooks.callAll("diceSoNiceReady", { addSystem() {}, addColorset() {}, addDicePreset() {} });
    Hooks.on("createChatMessage", (message) => void (message._dice3danimating = true));
    await readyAll(party);
    await resolve(gm, 3, 4, 5, 4);
    expect(player2.board()).not.toMatch(/Minor|Last:/);
    const [card] = player2.cards();
    card._dice3danimating = false;
    Hooks.callAll("diceSoNiceRollComplete", card.id);
    await table.settle();
    expect(player2.board()).toContain("Minor hit on Sir Aldous Crane");
  });

  test("undo takes back one exchange whatever came after, or the round", async () => {
    const party = await openFight(core);
    const { table, gm } = party;
    await readyAll(party);
    await resolve(gm, 4, 3, 4, 4);
    await readyAll(party);
    await resolve(gm, 3, 4, 4, 3);
    const [first, second] = gm.cards();
    const state = () => [gm.game.combat.round, gm.wounds(thug(1)), gm.advantage(thug(2)), gm.advantage(thug(3))];
    expect(state()).toEqual([3, [2], `${MARA} has Advantage`, `${INES} has Advantage`]);

    await gm.inChat(() => gm.user.click(gm.exchange(thug(2), first), "Undo this exchange"));
    // The second round's card still says that Mara has Advantage.
    expect(state()).toEqual([3, [2], `${MARA} has Advantage`, `${INES} has Advantage`]);
    await gm.inChat(() => gm.user.click(gm.user.card(second), "Undo"));
    expect(state()).toEqual([2, [], "Advantage is even", "Advantage is even"]);
    expect(gm.advantage(thug(1))).toBe(`${MARA} has Advantage`);

    await readyAll(party);
    await resolve(gm, 4, 4, 4, 3);
    expect(state()).toEqual([3, [], "Advantage is even", `${INES} has Advantage`]);
    await gm.game.fortune.undo(gm.cards()[2]);
    await table.settle();
    expect(state()).toEqual([2, [], "Advantage is even", "Advantage is even"]);
  });
});
