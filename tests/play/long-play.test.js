// What must not grow as a campaign goes on.
import { expect, onTestFinished, test } from "vitest";
import { openTable } from "../foundry/table.js";
import { brann, forBrann, openD20 } from "./d20-table.js";
import { onBothCores, seat } from "./party.js";

onBothCores("long play", (core) => {
  test("a new card does not look at the others on screen", async () => {
    const { gm } = await openD20(core);
    for (let roll = 0; roll < 10; roll++) await forBrann(gm, "rollSave", "will");
    const { prototype } = gm.window.eval("WeakRef");
    const { deref } = prototype;
    const looked = new Set();
    prototype.deref = function () {
      looked.add(this);
      return deref.call(this);
    };
    await forBrann(gm, "rollSave", "will");
    prototype.deref = deref;
    expect(looked.size).toBe(1);
  });

  test("old d20 entries that cancel out leave the ledger at the GM's login, and their cards still hold", async () => {
    const first = await openD20(core);
    const take = async ({ canvas, user }, actor, message) => {
      canvas.tokens.controlled.splice(0, Infinity, { actor });
      await user.click(user.card(message).querySelector("[data-action=take]"));
    };
    const damage = await forBrann(first.gm, "rollDamage", brann(first.gm).items.contents[0]);
    await take(first.gm, brann(first.gm), damage);
    const healed = await forBrann(first.gm, "healHitPoints", 99);
    await forBrann(first.gm, "loseHitPoints", 2);

    // Months later, with 100 more lines and a write that lost its turn to the first wound.
    const world = first.table.save();
    const { ledger } = world.actors.find(({ name }) => name === "Brann").system;
    const [[id, wound]] = Object.entries(ledger);
    for (const entry of Object.values(ledger)) entry.time = 0;
    for (let turn = 4; turn < 104; turn++)
      ledger[`later${turn}__${turn}_w`] = { ...wound, amount: 0, origin: "", seq: turn };
    ledger[`rival__${id.split("_")[2]}_w`] = { ...wound, origin: "" };

    const table = await openTable({ core, world });
    onTestFinished(() => table.close());
    const player1 = await seat(table, "player1");
    const size = () => Object.keys(brann(player1)._source.system.ledger).length;
    const { hp } = brann(player1).system;
    expect([size(), hp.value]).toEqual([104, hp.max - 2]);
    const gm = await seat(table, "gm");
    await table.settle();
    expect([size(), brann(player1).system.hp]).toEqual([101, hp]);
    expect(gm.user.text(gm.user.card(healed))).toContain("Closed");
    await take(gm, brann(gm), damage);
    expect([gm.user.notices().at(-1), brann(gm).system.hp]).toEqual([expect.stringContaining("already"), hp]);

    table.stats.reset();
    await gm.reload();
    expect(table.stats.writes).toBe(0);
  });
});
