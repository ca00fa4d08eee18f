import { expect, test } from "vitest";
import { brann, clearChat, forBrann, openBrann, openD20, openGMTable, place } from "./d20-table.js";
import { onBothCores, seat } from "../party.js";

onBothCores("the d20 record", (core) => {
  test("is no larger after 60 game sessions than after 5, and keeps every number", async () => {
    const { gm } = await openD20(core);
    const { afflict, endEffect, healHitPoints, loseHitPoints, rest } = gm.game.fortune;
    const actor = brann(gm);
    const sizes = [];
    await afflict(actor, { ability: "wis", kind: "drain", amount: 2 });
    for (let session = 0; session < 60; session++) {
      await afflict(actor, { ability: "str", kind: "bonus", amount: 2, name: "Rage" });
      for (const amount of [3, 4, 5, 6]) await loseHitPoints(actor, amount);
      await afflict(actor, { ability: "con", amount: 1 });
      await endEffect(actor, "Rage");
      for (const amount of [9, session < 59 ? 9 : 2]) await healHitPoints(actor, amount);
      await rest(actor);
      await gm.ChatMessage.deleteDocuments(gm.game.messages.map(({ id }) => id));
      // Entries are numbered, and a longer number is no growth.
      sizes.push(JSON.stringify(actor._source.system).replace(/("seq":|opening)\d+/g, "").length);
    }
    expect(sizes[59]).toBeLessThanOrEqual(sizes[4]);
    expect([actor.system.hp.value, actor.system.stats.scores.wis.modifier]).toEqual([29, -3]);
  }, 60_000);

  test("a wounded unlinked token does not follow later damage to its sidebar actor", async () => {
    const seats = await openD20(core);
    const { loseHitPoints } = seats.gm.game.fortune;
    const sentinel = seats.gm.actor("Clockwork Sentinel");
    const [token] = await place(seats, sentinel, {});
    await loseHitPoints(token.actor, 5);
    await loseHitPoints(sentinel, 9);
    expect([token.actor.system.hp.value, sentinel.system.hp.value]).toEqual([17, 13]);
  });

  test("a level, a damage card and a death count once when two people do them at the same instant", async () => {
    const { table, gm, player1 } = await openD20(core, "player1");
    const otherTab = await seat(table, "gm");
    const damage = await gm.game.fortune.rollDamage(gm.actor("Clockwork Sentinel"), "Slam");
    await forBrann(gm, "afflict", { ability: "con", amount: 8 });
    for (const client of [gm, player1]) client.game.user.targets.add({ actor: brann(client) });
    const count = (wanted) => Object.values(brann(gm).system.ledger).filter(({ reason }) => reason === wanted).length;
    table.delay = 500;
    await Promise.allSettled([gm, player1].map((client) => forBrann(client, "levelUp", { hitDie: 6 })));
    await Promise.all([gm, player1].map(({ user }) => user.click(user.card(damage), "Apply damage")));
    await Promise.allSettled([gm, otherTab].map((client) => forBrann(client, "confirmDeath")));
    expect(["d20Level", "d20Hurt", "d20Death"].map(count)).toEqual([1, 1, 1]);

    await gm.user.click(gm.user.lastCard(), "Undo");
    await forBrann(gm, "confirmDeath");
    expect(brann(player1).system.tally).toMatchObject({ dead: true, hitDice: [6], wounds: damage.system.total });
  });

  test("a hidden change is in no History of those who may not read it", async () => {
    const { table, gm, player1, player2 } = await openD20(core, "player1", "player2");
    const sentinel = gm.actor("Clockwork Sentinel");
    await sentinel.update({ ownership: { default: 2 } });
    await gm.game.fortune.rollDamage(sentinel, "Slam", { visibility: "gm", against: brann(gm) });
    await gm.game.fortune.afflict(sentinel, { ability: "str", kind: "reduction", amount: 3, name: "Rust" });
    await table.settle();
    const history = async ({ user }, actor) => {
      const sheet = await user.openSheet(actor);
      await user.click(sheet, "History");
      return sheet.outerHTML.replace(/.*sf-history/s, (above) => above.match(/Rust/) ?? "");
    };
    for (const client of [gm, player1, player2]) {
      const both = (await history(client, brann(gm))) + (await history(client, sentinel));
      expect([/Slam/, /Rust/, /\d damage/].map((text) => text.test(both))).toEqual(Array(3).fill(client === gm));
    }
  });

  test("players read a monster's token name", async () => {
    const { table, gm, player1 } = await openD20(core, "player1");
    const sentinel = gm.actor("Clockwork Sentinel");
    await sentinel.update({ prototypeToken: { name: "Statue" } });
    await gm.game.fortune.rollAttack(sentinel, "Slam", { against: brann(gm) });
    await gm.game.fortune.rollDamage(sentinel, "Slam", { against: brann(gm) });
    await forBrann(player1, "rollAttack", "Longsword", { against: player1.actor("Clockwork Sentinel") });
    await forBrann(player1, "rollDamage", "Longsword", { against: player1.actor("Clockwork Sentinel") });
    await openBrann(player1);
    await table.settle();
    const stored = player1.game.messages.filter(({ visible }) => visible).map(({ content }) => content);
    const seen = player1.window.document.body.outerHTML + stored.join();
    expect([seen.includes("Statue"), seen.includes("Sentinel")]).toEqual([true, false]);
  });

  test("a death waits on the sheet and the GM's table after the chat is cleared", async () => {
    const seats = await openD20(core);
    const { user } = seats.gm;
    await forBrann(seats.gm, "afflict", { ability: "con", amount: 8 });
    await clearChat(seats);
    expect(user.has(await openBrann(seats.gm), "Confirm death")).toBe(true);
    await user.click(await openGMTable(seats), "Confirm death");
    expect(brann(seats.gm).system.tally.dead).toBe(true);
  });

  test("formulas in the chat and in descriptions get the current numbers", async () => {
    const { gm, player1 } = await openD20(core, "player1");
    await forBrann(gm, "afflict", { ability: "str", amount: 1 });
    await gm.game.users.get(player1.game.user.id).update({ character: brann(gm).id });
    await brann(gm).createEmbeddedDocuments("Item", [
      { type: "d20Skill", name: "Move Silently", system: { ability: "dex", ranks: 3 } },
    ]);
    const names = "saves.will attacks.melee skills.movesilently level hp.value hp.max defense.aware initiative";
    const description = `<p>Numbers ${names.replace(/\S+/g, "[[@$&]]")}</p>`;
    await brann(gm).update({ system: { description } });
    await player1.settle();
    await player1.user.say("/r 1d20 + @abilities.str.mod");
    expect(gm.game.messages.contents.at(-1).rolls[0].formula).toBe("1d20 + 2");
    expect(player1.user.text(await openBrann(player1))).toContain("Numbers 2 6 4 4 36 36 11 -1");
  });

  test("a creature that is down or dead is defeated, on the sheet, the token and the tracker", async () => {
    const seats = await openD20(core);
    const { gm } = seats;
    const [token] = await place(seats, gm.actor("Clockwork Sentinel"), {});
    const combat = await gm.Combat.create({ active: true });
    const fighter = { tokenId: token.id, sceneId: token.parent.id, actorId: token.actorId };
    const [combatant] = await combat.createEmbeddedDocuments("Combatant", [fighter]);
    const state = () => [combatant.isDefeated, ...["down", "dead"].map((id) => token.actor.statuses.has(id))];
    await gm.game.fortune.loseHitPoints(token.actor, 21);
    expect(state()).toEqual([false, false, false]);
    const blow = await gm.game.fortune.loseHitPoints(token.actor, 1);
    expect(state()).toEqual([true, true, false]);
    expect((await gm.user.tab("Combat")).querySelectorAll(".defeated").length).toBe(1);
    const sheet = await gm.user.openSheet(token.actor);
    expect(gm.user.text(sheet)).toContain("Down (no hit points left)");
    await gm.user.click(sheet, "Confirm death");
    expect(state()).toEqual([true, false, true]);
    await gm.user.click(gm.user.card(blow), "Undo");
    expect(state()).toEqual([false, false, false]);
  });
});
