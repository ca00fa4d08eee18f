// Who can fight, and with what: mobs, Stuff, contests, conditions, and hits that answer themselves.
import { expect, test } from "vitest";
import { done, dramaOf, hit, itemOf, woundsOf } from "../moves.js";
import { onBothCores, openParty } from "../party.js";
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

const JORY = "Big Jory";
const WICK = "Sister Wick";

async function atTable(core, ...players) {
  const party = await openParty(core, "gm", ...players);
  for (const name of ["gm", ...players]) await atBoard(party[name]);
  return party;
}

/** Every die of this client shows one face from now on. */
const load = (client, face) => (client.CONFIG.Dice.randomUniform = () => 1 - (face - 0.5) / 6);
const sidesOf = (gm) => gm.cards().at(-1).system.fought[0].sides;
const remember = (gm, name, skill) => gm.actor(name).update({ system: { usualSkill: itemOf(gm, skill, name).id } });

/** One round in which an actor rolls one face with a Skill, and the GM's fighters roll another. */
async function play(gm, name, skill, own, theirs) {
  load(gm, own);
  await gm.game.fortune.declare(gm.actor(name), { skill });
  load(gm, theirs);
  await done(gm, gm.game.fortune.resolveRound());
}

onBothCores("fighters", (core) => {
  test("four against a boss and six guards: 4 clicks to the first exchange, then a click each and 7 writes", async () => {
    const { table, gm, ...seats } = await atTable(core, "player1", "player2", "player3", "player5");
    const party = [
      [seats.player1, MARA, "Knife"],
      [seats.player2, ALDOUS, "Sword"],
      [seats.player3, INES, "Pistol"],
      [seats.player5, WICK, "Staff"],
    ];
    await gm.actor(JORY).delete();
    for (const [, name, skill] of party) await remember(gm, name, skill);
    await table.settle();
    const actors = gm.game.actors.size;
    const clicks = () => [gm, ...Object.values(seats)].map(({ user }) => user.clicks);
    async function round(theirs, guards) {
      load(gm, guards);
      for (const [player, name] of party) {
        load(player, theirs);
        await ready(player, name);
      }
      await gm.user.click("#combat", "Resolve Round");
    }

    const start = gm.user.clicks;
    for (const line of ["6 guards, 3 dice", HARROW]) await gm.add(line);
    for (const name of ["Add the party", "Begin Combat"]) await gm.user.click("#combat", name);
    await round(4, 4);
    // One more puts the cursor in the line, where Enter leaves it.
    expect(gm.user.clicks - start + 1).toBe(4);
    expect([gm.game.actors.size, gm.game.scenes.size, gm.cards()[0].system.fought.length]).toEqual([actors, 0, 7]);
    expect(gm.user.text("#combat .sf-mob")).toBe("Guard ×6 3 dice · Defense for Advantage");

    const [{ actor }] = gm.cards()[0].system.fought.find(({ sides }) => sides[1].actor.name === HARROW).sides;
    await done(gm, gm.game.fortune.setAdvantage(gm.actor(actor.name), gm.actor(HARROW), 1));
    const before = clicks();
    table.stats.reset();
    await round(5, 2);
    expect([clicks().map((count, index) => count - before[index]), table.stats.writes]).toEqual([[1, 1, 1, 1, 1], 7]);
    expect(gm.cards()[1].system.hits).toHaveLength(7);

    // Those who are left share themselves out again, with no click.
    for (let more = 0; more < 5 && !gm.board().includes("is over"); more++) await round(5, 2);
    expect(seats.player1.board()).toMatch(/The fight is over\. Won by Doctor Ines Vale, Mara Quill/);
    await gm.user.click("#combat", "End the fight");
    await gm.user.click(gm.user.window(/End Encounter/), "Yes");
    expect(gm.actor(MARA).system.ledger).toSatisfy((ledger) =>
      Object.values(ledger).some(
        ({ reason, label, whisper }) =>
          reason === "fightWon" && label === "Guard ×6, Captain Harrow" && !whisper.length,
      ),
    );
  });

  test("a line names its mistake and is kept; an NPC joins many times, and a number is never used again", async () => {
    const { gm, player1 } = await atTable(core, "player1");
    for (const [line, notice] of [
      ["6 guards", "No actor is called guards"],
      ["99 rats, 1 die", "from 1 to 50"],
      [`2 ${MARA}`, "only once"],
    ]) {
      await gm.add(line);
      expect([gm.user.notices().at(-1), gm.user.find("#combat", "Who joins the fight").value]).toEqual([
        expect.stringContaining(notice),
        line,
      ]);
    }
    expect(gm.game.combats.size).toBe(0);
    for (const line of [MARA, "3 Dockside Thugs"]) await gm.add(line);
    await gm.user.menu(gm.row(thug(3)), "Remove Combatant");
    await gm.add("Dockside Thug");
    expect([player1.row(thug(3)), player1.combatant(thug(4)).actor.name]).toEqual([undefined, "Dockside Thug"]);
    expect(gm.document.querySelector("#combat datalist").innerHTML).not.toMatch(/Thug|Mara/);

    await gm.user.click(await gm.unfold(thug(1)), "Deal a Major hit");
    expect([player1.user.text(player1.row(thug(1))), woundsOf(gm, "Dockside Thug")]).toEqual([`${thug(1)} Major`, []]);
    await gm.user.click(gm.row(thug(1)), "Heal: Major");
    await gm.user.click("#combat .sf-mob", /^More about/);
    await gm.user.fill("#combat .sf-mob", "Dice", "5");
    await gm.user.click("#combat .sf-mob", /^Hide/);
    expect([gm.user.text("#combat .sf-mob header"), player1.board().includes(thug(1))]).toEqual([
      "Dockside Thug ×2 Hidden 5 dice",
      false,
    ]);
    await gm.user.click("#combat .sf-mob", "Keep as an NPC");
    expect(gm.game.actors.contents.at(-1).system.dice).toBe(5);
  });

  test("Join hidden does not carry over to the next fight", async () => {
    const { gm } = await atTable(core);
    const hidden = [];
    for (const tick of [true, false]) {
      await gm.user.click("#combat", "Create Encounter");
      if (tick) await gm.user.check("#combat", "Join hidden");
      await gm.add("1 guard, 3 dice");
      hidden.push(gm.game.combat.combatants.contents[0].hidden);
      await done(gm, gm.game.combat.delete());
    }
    expect(hidden).toEqual([true, false]);
  });

  test("a character who joined by name does not join again with their token", async () => {
    const { gm } = await atTable(core);
    await gm.add(MARA);
    await gm.user.tab("Actors");
    await gm.user.menu(gm.user.find("#actors", MARA), "Place Token");
    await gm.user.click("#board", `Toggle combat for ${MARA}`);
    expect([gm.game.combat.combatants.size, gm.user.notices()]).toEqual([1, [`${MARA} is in this combat already.`]]);
  });

  test("an NPC who is typed in fights as its one token on the map", async () => {
    const { gm } = await atTable(core);
    await gm.user.tab("Actors");
    await gm.user.menu(gm.user.find("#actors", HARROW), "Place Token");
    await gm.user.tab("Combat");
    await gm.add(HARROW);
    expect(gm.combatant(HARROW).actor.uuid).toBe(gm.game.scenes.current.tokens.getName(HARROW).actor.uuid);
  });

  test("Stuff can join before its owner, and keeps its opponent from a mob when the others fall", async () => {
    const { gm } = await atTable(core);
    await done(gm, itemOf(gm, "Pip the Ferret").update({ system: { mode: "alone" } }));
    for (const line of ["3 rats, 3 dice", "Pip the Ferret", MARA]) await gm.add(line);
    await gm.user.click("#combat", "Begin Combat");
    expect(gm.board()).toMatch(/Pip the Ferret Rat 1 Rat 3 Mara Quill .*Rat 2/);
    await play(gm, MARA, "Knife", 5, 2);
    expect(gm.board()).toMatch(/Pip the Ferret Rat 1 Last: A tie Rat 3 Last: A tie Mara Quill Make ready Rat 1/);
  });

  test("an Involuntary Feat follows the Skill that is chosen, and one answer counts against every opponent", async () => {
    const { gm, player1 } = await openFight(core, "player1");
    const feat = itemOf(gm, "Cat's Landing");
    await done(gm, feat.update({ system: { involuntary: true, firesWith: { [itemOf(gm, "Appraisal").id]: false } } }));
    const { user } = player1;
    const dialog = await player1.choose(thug(1));
    const isTicked = () => user.find(dialog, "Cat's Landing: 1").checked;
    await user.choose(dialog, "Skill", /^Appraisal/);
    expect(isTicked()).toBe(false);
    await user.choose(dialog, "Skill", /^Knife/);
    expect([isTicked(), user.text(dialog)]).toEqual([true, expect.stringContaining("Does it apply to Knife rolls?")]);
    await user.click(
      dialog.querySelector(`[data-part=points][data-id="${feat.id}"][value=""], [name$="points-${feat.id}"][value=""]`),
    );
    await user.click(dialog, "Ready for all");
    expect(Object.values(gm.combatant(MARA).system.stances).map(({ choice }) => choice.spend)).toEqual([[], []]);
    expect(Object.values(feat.system.firesWith)).toEqual([false, false]);
  });

  test("Stuff fights with 2 + level dice for one point, and is destroyed on its own track", async () => {
    const { gm, player1 } = await atTable(core, "player1");
    const pip = itemOf(gm, "Pip the Ferret");
    await pip.update({ system: { mode: "alone" } });
    await done(gm, gm.game.fortune.startFight([pip, { name: "Mastiff", dice: 4, burn: null }]));
    await done(gm, gm.game.fortune.setAdvantage(gm.combatant("Mastiff"), pip, 1));
    for (const faces of [all(4, 7), [...all(2, 3), 5, 6, 6, 6]]) {
      gm.dice(...faces);
      await gm.user.click("#combat", "Resolve Round");
    }
    expect([sidesOf(gm)[0].thrown.pool, gm.actor(MARA).system.tally.spent.get(pip.id), dramaOf(gm)]).toEqual([
      3, 1, 24,
    ]);
    await player1.user.click("#combat", /^Take it/);
    expect([player1.board(), woundsOf(gm), gm.combatant("Pip the Ferret").isDefeated]).toEqual([
      expect.stringContaining("Won by Mastiff"),
      [],
      true,
    ]);
    await expect(gm.game.fortune.startFight([pip])).rejects.toThrow("cannot join");
    await gm.inChat(async () => {
      for (const name of ["Confirm Complete", /^Lost for good/]) await gm.user.click(gm.exchange("Mastiff"), name);
    });
    expect(gm.actor(MARA).system.tally.development).toBe(1);
  });

  test("Stuff that wins an exchange by itself is proposed for a level at Downtime", async () => {
    const { gm } = await atTable(core);
    const pip = itemOf(gm, "Pip the Ferret");
    await pip.update({ system: { mode: "alone" } });
    await done(gm, gm.game.fortune.startFight([pip, { name: "Rat", dice: 3, burn: null }]));
    gm.dice(...all(5, 3), ...all(4, 3));
    await gm.user.click("#combat", "Resolve Round");
    await done(gm, gm.game.fortune.openTable());
    await gm.user.click(gm.user.window("GM's table"), "Downtime");
    expect(gm.user.find(gm.user.window("Downtime"), /^Pip the Ferret: excellent, on 3 dice, .*Rat/).checked).toBe(true);
  });

  test("an argument runs on a track of its own, in neutral words, and leaves the body unhurt", async () => {
    const { gm, player1 } = await atTable(core, "player1");
    await remember(gm, MARA, "Knife");
    await done(
      gm,
      gm.game.fortune.startFight([gm.actor(MARA), { name: "Judge", dice: 4, burn: null }], { contest: true }),
    );
    await done(gm, gm.game.fortune.setAdvantage(gm.combatant("Judge"), gm.actor(MARA), 1));
    expect(player1.board()).toContain("Choose a Skill");
    await play(gm, MARA, "Fast Talk", 2, 5);
    expect(player1.board()).toContain("Critical setback for Mara Quill");
    await player1.user.click("#combat", /^1 Drama/);
    expect(player1.user.text(player1.row(MARA))).toContain("Major");
    await play(gm, MARA, "Fast Talk", 2, 5);
    await player1.user.click("#combat", /^Take it/);
    expect(player1.board() + gm.cards()[0].content).not.toMatch(/hit on|wound|Incapacitated|fight is/);
    expect(player1.board()).toMatch(/The contest is over.*Out of the contest Mara Quill Gives in Critical/);
    const { system, statuses } = gm.actor(MARA);
    expect([system.wounds, statuses.size, system.drama.value, system.usualSkill]).toEqual([
      [],
      0,
      23,
      itemOf(gm, "Knife").id,
    ]);
    await done(gm, gm.game.combat.delete());
    expect(gm.actor(MARA).system.tally.wounds).toEqual([]);
  });

  test.each([
    ["stay", [2], 1],
    ["never", [4], 3],
    ["ask", [], 3],
  ])("an NPC who spends Drama by the rule '%s' and is dealt a Critical hit", async (spendsDrama, wounds, drama) => {
    const { gm } = await atTable(core);
    const npc = await gm.Actor.create({ type: "npc", name: "Boss", system: { quitsAt: 3, spendsDrama } });
    await gm.game.fortune.awardDrama(npc, 3);
    await gm.game.fortune.startFight([gm.actor(MARA), npc]);
    await gm.game.fortune.setAdvantage(gm.actor(MARA), npc, 1);
    await play(gm, MARA, "Knife", 5, 2);
    expect([woundsOf(gm, "Boss"), dramaOf(gm, "Boss"), gm.user.has("#combat", /^Take it/)]).toEqual([
      wounds,
      drama,
      spendsDrama === "ask",
    ]);
  });

  test("waiting hits are one row a fighter, taken in one write, and Trivial ones can be taken unasked", async () => {
    const { table, gm, player1 } = await openFight(core, "player1");
    for (const level of [1, 2, 1]) await hit(gm, level);
    expect(gm.user.text("#combat .sf-waiting-hits")).toBe(
      "Trivial hit on Mara Quill next: Minor, Trivial not answered yet Take all",
    );
    await player1.user.check("#combat", "Take Trivial hits without asking");
    table.stats.reset();
    await player1.user.click("#combat", `Take all: ${MARA}`);
    expect([woundsOf(gm).sort(), table.stats.writes]).toEqual([[1, 1, 2], 1]);
    // The second would overflow, so it is asked about.
    for (const level of [1, 1]) await hit(gm, level);
    expect([woundsOf(gm).sort(), player1.user.has("#combat", "Take it overflows to Minor")]).toEqual([
      [1, 1, 1, 2],
      true,
    ]);
  });

  test("conditions show by name and add up with both difficulties, and a lifted one is not remembered", async () => {
    const { gm, player2 } = await openFight(core, "player2");
    await gm.user.click("#combat", "Set up");
    gm.document.querySelector("#combat .sf-setup details").setAttribute("open", "");
    for (const [name, dice, on] of [
      ["Zero gravity", "−1 die", "Everyone"],
      ["High ground", "+2 dice", ALDOUS],
      ["Smoke", "−1 die", `${ALDOUS} against ${HARROW}`],
    ]) {
      await gm.user.type("#combat", "Name of the condition", name);
      await gm.user.choose("#combat", "Dice that it adds or takes", dice);
      await gm.user.choose("#combat", "Whose dice it changes", on);
      await gm.user.click("#combat", "Set condition");
    }
    await gm.user.fill(await gm.unfold(HARROW), `Difficulty for ${ALDOUS}`, "1");
    const dialog = await player2.choose(HARROW);
    await player2.user.click(dialog, "Harder");
    await player2.user.check(dialog, "Riposte: 3");
    await player2.user.check(dialog, "Commanding Voice: 1");
    expect(player2.user.text(dialog.querySelector(".sf-pool"))).toMatch(
      /^4 dice.*−1 Zero gravity \+2 High ground −1 Smoke/,
    );
    await player2.user.click(dialog, "Ready");
    await resolvePair(gm, HARROW);
    expect(sidesOf(gm).map(({ thrown }) => thrown.pool)).toEqual([4, 3]);

    await done(gm, gm.game.combat.update({ round: 2 }));
    await gm.game.fortune.undo(gm.cards()[0]);
    await gm.user.fill(await gm.unfold(HARROW), `Difficulty for ${ALDOUS}`, "0");
    await gm.user.click("#combat", "Remove the condition Smoke");
    expect(player2.board()).toContain("Sword · 6 dice");
  });

  test("nobody's Skill is guessed: the GM is asked for one who is ambushed, and that binds them to nothing else", async () => {
    const { gm, player3 } = await atTable(core, "player3");
    await done(
      gm,
      gm.game.fortune.startFight([
        gm.actor(INES),
        { name: "Thief", dice: 3 },
        { name: "Lurker", dice: 3, hidden: true },
      ]),
    );
    await gm.user.drag(gm.row(INES), gm.row("Lurker"));
    expect([gm.user.text(gm.pair("Lurker")), gm.user.find("#combat", "Resolve Round").disabled]).toEqual([
      expect.stringContaining("Doctor Ines Vale · Choose a Skill"),
      true,
    ]);
    await gm.user.click(gm.pair("Lurker"), /^Choose for Doctor/);
    await gm.user.choose(gm.user.window(/^Next exchange/), "Skill", /^Law/);
    await gm.user.click(gm.user.window(/^Next exchange/), "Ready");
    expect(gm.user.text(gm.pair("Lurker"))).toContain("Law · 3 dice");

    await ready(player3, INES);
    const dialog = player3.user.window(/^Next exchange/);
    await player3.user.choose(dialog, "Skill", /^Pistol/);
    await player3.user.check(dialog, "Flash of Insight: 2");
    await player3.user.click(dialog, "Ready");
    await gm.user.click("#combat", "Resolve Round");
    expect(
      gm
        .cards()[0]
        .system.fought.map(({ sides }) => sides[0].thrown.title)
        .sort(),
    ).toEqual(["Law", "Pistol"]);
    expect(gm.actor(INES).system.usualSkill).toBe(itemOf(gm, "Pistol", INES).id);
  });

  test("an NPC with 4 dice and Blade 4 is asked about once, by pools; a Critical wound takes a target out", async () => {
    const { gm } = await atTable(core);
    const items = [{ type: "skill", name: "Blade", system: { level: 4 } }];
    const npc = await gm.Actor.create({ type: "npc", name: "Duellist", system: { dice: 4 }, items });
    await done(gm, gm.game.fortune.startFight([gm.actor(MARA), npc, gm.actor("The Vault Door")]));
    await play(gm, MARA, "Knife", 4, 4);
    expect(sidesOf(gm)[1].thrown.pool).toBe(6);
    await gm.user.click(gm.row("Duellist"), "No Skill · 4 dice");
    await play(gm, MARA, "Knife", 4, 4);
    expect([sidesOf(gm)[1].thrown.pool, gm.user.has("#combat", "Blade · 6 dice")]).toEqual([4, false]);

    await hit(gm, 4, {}, "The Vault Door");
    expect(gm.board()).toContain("Out of the fight The Vault Door");
  });

  test("the choices' window gives the cost once", async () => {
    const { player1 } = await openFight(core, "player1");
    await done(
      player1,
      player1.game.fortune.roll(player1.actor(MARA), { feats: { "Read the Room": 1 }, dialog: false }),
    );
    const dialog = await player1.choose(thug(1));
    await player1.user.check(dialog, "Read the Room: 1");
    expect(player1.user.text(dialog).match(/Costs 1 of 24 Drama/g)).toHaveLength(1);
  });

  test("a round is played from the fight view, whose burns turn over together; a card leads with one's own", async () => {
    const party = await openFight(core, "player3");
    const { gm, player3 } = party;
    for (const client of [gm, player3]) await client.user.click("#combat", "Open the fight view");
    const duel = () => player3.document.querySelector(".sf-duel");
    const burns = () =>
      [...player3.document.querySelectorAll(".sf-burn-card")].map(({ textContent }) => textContent.trim());
    await ready(gm, MARA, all(4, 8));
    await ready(gm, ALDOUS, all(4, 6));
    player3.dice(...all(2, 4));
    await player3.user.click(".sf-fight", `Ready: ${INES}`);
    expect([duel().getAttribute("aria-label"), burns().join("")]).toEqual([`${INES} against ${thug(3)}`, ""]);
    gm.dice(...all(4, 11), ...all(5, 3));
    await gm.user.click(".sf-fight", "Resolve Round");
    expect(burns().filter((burn) => burn !== "No burn")).toEqual(["Defense for Attack"]);
    expect([duel().classList.contains("behind"), duel().querySelectorAll(".sf-die").length]).toEqual([true, 7]);
    await player3.user.click(".sf-fight", /^Take it/);
    expect([duel().querySelectorAll(".marked").length, duel().querySelectorAll(".sf-purse").length]).toEqual([1, 1]);
    expect(player3.user.card(gm.cards()[0]).querySelector("[data-pair]")).toBe(player3.exchange(thug(3)));

    await readyAll(party);
    expect(burns().join("")).toBe("");
    await resolve(gm, 4, 4, 4, 4);
    await done(gm, gm.game.combat.delete());
    expect(player3.user.text(".sf-fight")).toBe("No fight is going on.");
  });
});
