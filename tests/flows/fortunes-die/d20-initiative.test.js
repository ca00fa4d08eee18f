import { expect, test } from "vitest";
import { brann, forBrann, openBrann, openD20 } from "./d20-table.js";
import { onBothCores } from "../party.js";

async function startCombat({ table, gm }, sentinel = {}) {
  const combat = await gm.Combat.create({ active: true });
  await combat.createEmbeddedDocuments("Combatant", [
    { actorId: brann(gm).id },
    { actorId: gm.actor("Clockwork Sentinel").id, ...sentinel },
  ]);
  await table.settle();
  return combat;
}

const order = ({ turns }) => turns.map(({ name, initiative }) => `${name} ${initiative}`);

onBothCores("d20 initiative", (core) => {
  test("a round goes by a d20 and Wisdom, rolled from the sheet or the tracker", async () => {
    const seats = await openD20(core, "player1");
    const { gm, player1 } = seats;
    const combat = await startCombat(seats);
    await gm.game.fortune.afflict(gm.actor("Clockwork Sentinel"), { ability: "wis", kind: "bonus", amount: 3 });
    await forBrann(gm, "afflict", { ability: "dex", kind: "bonus", amount: 9 });

    player1.dice({ faces: 20 }, 12);
    await player1.user.click(await openBrann(player1), "Initiative −1 Wisdom");
    const tracker = await gm.user.tab("Combat");
    gm.dice({ faces: 20 }, 10);
    await gm.user.click(tracker, /Roll All/i);
    expect(order(player1.game.combat)).toEqual(["Clockwork Sentinel 13", "Brann 11"]);

    const turns = [];
    for (const button of [/Begin Combat/i, /Next Turn/i, /Next Turn/i]) {
      await gm.user.click(tracker, button);
      turns.push(`${combat.round} ${combat.combatant.name}`);
    }
    expect(turns).toEqual(["1 Clockwork Sentinel", "1 Brann", "2 Clockwork Sentinel"]);

    await forBrann(player1, "rollInitiative", { bonus: 50 });
    expect(order(combat)).toEqual(["Clockwork Sentinel 13", "Brann 11"]);
  });

  test("a mixed combat says what it does, and the GM can switch it to initiative", async () => {
    const seats = await openD20(core);
    const { gm } = seats;
    const combat = await startCombat(seats);
    const mara = await gm.Actor.create({ type: "character", name: "Mara" });
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: mara.id }]);
    const tracker = await gm.user.tab("Combat");
    expect(gm.user.text(tracker)).toContain("unopposed targets");
    await gm.user.choose(tracker.querySelector("select:has([value=initiative])"), undefined, "initiative");
    expect(gm.user.text(tracker)).toContain("roll a plain d20");
    gm.dice({ faces: 20 }, 5, 5, 5);
    await gm.user.click(tracker, /Roll All/i);
    expect(order(combat).sort()).toEqual(["Brann 4", "Clockwork Sentinel 5", "Mara 5"]);
  });

  test("a bonus counts in the tracker, and a hidden combatant rolls privately", async () => {
    const seats = await openD20(core, "player1");
    const { table, gm, player1 } = seats;
    const combat = await startCombat(seats, { hidden: true });
    gm.dice({ faces: 20 }, 10);
    const message = await gm.game.fortune.rollInitiative(gm.actor("Clockwork Sentinel"), { bonus: 4 });
    await table.settle();
    expect(order(combat)[0]).toBe("Clockwork Sentinel 14");
    expect(player1.user.card(message)?.outerHTML ?? "").not.toMatch(/Sentinel|Initiative/);
  });

  test("a late initiative roll does not take the board from a fight in play", async () => {
    const { gm, player1 } = await openD20(core, "player1");
    const cast = await gm.Actor.createDocuments(["character", "npc"].map((type) => ({ type, name: type })));
    await gm.game.fortune.startFight([...cast, brann(gm)]);
    await forBrann(player1, "rollInitiative");
    expect(gm.user.has(await gm.user.tab("Combat"), "Resolve Round")).toBe(true);
  });
});
