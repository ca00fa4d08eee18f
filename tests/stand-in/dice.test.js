import { describe, expect, test } from "vitest";
import { fixtureTable } from "./fixture/play.js";
import { CORES } from "./table.js";

describe.each(CORES)("dice on v%i", (core) => {
  test("formulas are parsed and rolled", async () => {
    const { gm } = await fixtureTable(core);
    const total = async (formula, ...faces) => {
      gm.dice(...faces);
      return (await new gm.Roll(formula, { bonus: -2 }).evaluate()).total;
    };
    expect(await total("1d6x[luck] + 3d6kh2", 6, 6, 3, 1, 4, 5)).toBe(24);
    expect(await total("2 + 3 * (1d6 + @bonus) - 8 / 4", 5)).toBe(9);
    expect(await total("4df", 6, 6, 3, 1)).toBe(1);
    expect(["2d6+1", "2d", "1 +", "(1", "poison"].map((formula) => gm.Roll.validate(formula))).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
  });

  test("typed dice are used only where the roll may ask", async () => {
    const { gm } = await fixtureTable(core);
    gm.typeDice([6, 2]);
    gm.dice(1);
    expect((await new gm.Roll("1d6").evaluate({ allowInteractive: false })).total).toBe(1);
    const roll = await new gm.Roll("1d6x").evaluate();
    expect([roll.total, roll.dice[0].method]).toEqual([8, "manual"]);
  });

  test("a roll crosses by class name with its options only, and a blind one is hidden from its author", async () => {
    const { table, gm, player } = await fixtureTable(core);
    const roll = new player.CONFIG.Dice.rolls[1]("2d6", { secret: 1 }, { note: "kept" });
    const message = await roll.toMessage({}, core < 14 ? { rollMode: "blindroll" } : { messageMode: "blind" });
    await table.settle();
    const seen = gm.game.messages.get(message.id);
    expect(seen.rolls[0]).toBeInstanceOf(gm.CONFIG.Dice.rolls[1]);
    expect([seen.rolls[0].total, seen.rolls[0].options, seen.rolls[0].data]).toEqual([
      roll.total,
      { note: "kept" },
      {},
    ]);
    expect([message.visible, message.isContentVisible, seen.isContentVisible]).toEqual([true, false, true]);
  });
});
