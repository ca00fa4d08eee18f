// Numbers at their limits, and things that outlast what made them.
import { expect, test } from "vitest";
import { all, atBoard, openFight, ready, resolvePair, thug } from "../combat/fight.js";
import { forBrann, openBrann, openD20 } from "../fortunes-die/d20-table.js";
import { placeToken } from "../ecosystem.js";
import { levelOf, openDevelopment } from "../life.js";
import { cardText, dialogFor, done, MARA, offers, rollFor, SHIFT } from "../moves.js";
import { onBothCores, openParty, seat } from "../party.js";

onBothCores("edge cases", (core) => {
  test.each([
    [3, 1, "1 die", "Total 5"],
    [4, 0, "0 dice", "Abysmal Total 0"],
    [5, 0, "0 dice", "Abysmal Total 0"],
  ])(
    "Skill 2 at difficulty %i is a pool of %i in the dialog and on the card",
    async (difficulty, pool, words, result) => {
      const { player1 } = await openParty(core, "player1");
      const dialog = await dialogFor(player1, "Roll Knife");
      await player1.user.fill(dialog, "Difficulty", difficulty);
      expect(player1.user.text(dialog)).toContain(words);
      player1.dice(5);
      await player1.user.click(dialog, "Roll");
      expect(player1.game.messages.contents.at(-1).system.thrown).toMatchObject({ pool, fortuneFaces: [5], faces: [] });
      expect(cardText(player1)).toMatch(new RegExp(`${words}.*${result}`));
    },
  );

  test("2 uses and 1 Drama picked in the dialog, and left by Escape or its close button, write nothing", async () => {
    const { table, player2 } = await openParty(core, "player2");
    const { user } = player2;
    await rollFor(player2, { feats: { Riposte: 1 } }, [], "Sir Aldous Crane");
    table.stats.reset();
    for (const leave of [() => user.press("Escape"), (dialog) => user.click(dialog, /^Close/)]) {
      const dialog = await dialogFor(player2, "Roll with Riposte", "Sir Aldous Crane");
      await user.check(dialog, "Riposte: 3");
      expect(user.text(dialog)).toMatch(/2 uses.*1 Drama/);
      await leave(dialog);
      expect([dialog.isConnected, table.stats.writes]).toEqual([false, 0]);
    }
  });

  test("5 Hit Dice and 30 hit points follow Constitution down and up, and drain stops at 5", async () => {
    const { gm } = await openD20(core);
    await gm.actor("Brann").update({ system: { hitDice: all(4, 5) } });
    const sheet = await openBrann(gm);
    const shown = () => Number(sheet.querySelector("[name=hp]").value);
    const seen = [shown()];
    for (const [action, options] of [
      ["afflict", { ability: "con", amount: 2 }],
      ["rest", { days: 2 }],
      ["afflict", { ability: "con", amount: 7, kind: "drain" }],
    ]) {
      await forBrann(gm, action, options);
      seen.push(shown());
    }
    expect(seen).toEqual([30, 20, 30, 5]);
  });

  test("a Skill under an effect is developed from its stored level", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await rollFor(player1, { skill: "Knife", difficulty: 1 }, [5, 5, 5]);
    await done(gm, gm.game.fortune.downtime({ developmentPoints: 1 }));
    const change = { key: "system.skills.Knife", value: "1" };
    const changes =
      core === 13 ? { changes: [{ ...change, mode: 2 }] } : { system: { changes: [{ ...change, type: "add" }] } };
    const [effect] = await done(
      gm,
      gm.actor(MARA).createEmbeddedDocuments("ActiveEffect", [{ name: "Keen", ...changes }]),
    );
    const pool = async () => (await rollFor(player1, { skill: "Knife" })).system.thrown.pool;
    expect(await pool()).toBe(5);
    // From 3 to 4 it would ask for a specialty.
    await player1.user.click(await openDevelopment(player1), "Buy level 3 of Knife");
    expect([levelOf(gm, "Knife"), gm.actor(MARA).system.tally.development, await pool()]).toEqual([3, 0, 6]);
    await done(gm, effect.delete());
    expect(await pool()).toBe(5);
  });

  test("of three Thugs only the second spends, bleeds and loses Advantage, seen from another scene", async () => {
    const { table, gm, player1 } = await openFight(core, "player1");
    const { actor, token } = gm.combatant(thug(2));
    expect(token.actorLink).toBe(false);
    await gm.actor("Dockside Thug").createEmbeddedDocuments("Item", [{ type: "feat", name: "Low Blow" }]);
    await gm.actor("Dockside Thug").update({ system: { quitsAt: 3 } });
    for (const number of [1, 2, 3]) {
      const foe = gm.combatant(number === 3 ? "Doctor Ines Vale" : MARA);
      await done(gm, gm.game.fortune.setAdvantage(gm.combatant(thug(number)), foe, 1));
    }
    const sheet = await gm.user.openSheet(actor);
    await gm.user.click(sheet, "Roll with Low Blow", SHIFT);
    await gm.user.click(sheet, "Deal a Minor hit");
    await ready(player1, MARA, all(4, 8));
    await resolvePair(gm, thug(2), all(3, 3));
    await done(gm, (await gm.Scene.create({ name: "Elsewhere" })).activate());

    const again = await atBoard(await seat(table, "assistant"));
    const stateOf = (name) => [
      again.combatant(name).actor.system.tally.spent.size,
      again.wounds(name),
      again.advantage(name),
    ];
    expect([1, 2, 3].map((number) => stateOf(thug(number)))).toEqual([
      [0, [], `${thug(1)} has Advantage`],
      [1, [2], "Advantage is even"],
      [0, [], `${thug(3)} has Advantage`],
    ]);
  });

  test("a player still reads a token's card as its Feat, token, actor and user are deleted in turn", async () => {
    const { gm, player1, player2 } = await openParty(core, "gm", "player1", "player2");
    await gm.actor(MARA).update({ prototypeToken: { actorLink: false } });
    const token = await placeToken(gm, MARA);
    const actor = await player1.fromUuid(token.actor.uuid);
    player1.dice(1, 3, 4);
    const message = await done(
      player1,
      player1.game.fortune.roll(actor, { feats: { "Cat's Landing": 1 }, dialog: false }),
    );
    const doomed = [actor.items.getName("Cat's Landing"), token, gm.actor(MARA), player1.game.user].map(
      ({ uuid }) => uuid,
    );
    player1.leave();
    for (const uuid of doomed) {
      await done(gm, (await gm.fromUuid(uuid)).delete());
      for (const client of [player2, gm]) await client.reload();
      expect(cardText(player2, message)).toMatch(/Mara Quill.*Total 4.*Bad Fortune.*Cat's Landing \+1 rank 1 use/);
      const gone = uuid !== doomed[0];
      expect([cardText(gm, message).includes("the actor is gone"), offers(gm, message, "+1 Fortune")]).toEqual([
        gone,
        !gone,
      ]);
    }
  });

  test("the thousandth roll of a character with 100 items sends and draws no more than the first", async () => {
    const { table, player1 } = await openParty(core, "player1");
    const system = { description: "<p>Long ago.</p>".repeat(50) };
    const items = Array.from({ length: 100 }, (_, index) => ({ type: "skill", name: `Craft ${index}`, system }));
    await player1.actor(MARA).createEmbeddedDocuments("Item", items);
    const { handlebars } = player1.foundry.applications;
    const { renderTemplate } = handlebars;
    let drawn = 0;
    handlebars.renderTemplate = (...args) => (drawn++, renderTemplate(...args));

    const costs = [];
    for (let count = 0; count < 1000; count++) {
      table.stats.reset();
      drawn = 0;
      await rollFor(player1, { skill: `Craft ${count % 100}` }, [2, 3, 4]);
      costs.push({ bytes: table.stats.bytes, writes: table.stats.writes, drawn });
    }
    const most = (what) => Math.max(...costs.map((cost) => cost[what]));
    expect(costs[0].drawn).toBeGreaterThan(0);
    expect([most("writes"), most("drawn")]).toEqual([costs[0].writes, costs[0].drawn]);
    expect(most("bytes")).toBeLessThan(Math.min(5000, costs[0].bytes + 20));
    expect(Object.keys(player1.actor(MARA).system.ledger).length).toBeLessThan(210);
    expect(player1.game.messages.size).toBe(1000);
  });
});
