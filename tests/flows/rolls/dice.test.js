import { expect, test } from "vitest";
import { cardText, done, lastMessage, rollFor } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

const facesOf = (roll) => Array.from(roll.dice, (die) => Array.from(die.results, ({ result }) => result));

onBothCores("the Fortune roll", (core) => {
  test("it is a Roll whose total is the highest three, and is rebuilt after storage and a reload", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    const { id } = await rollFor(player1, { skill: "Knife" }, [6, 2, 5, 4, 6, 3]);
    await gm.reload();
    for (const client of [player1, gm]) {
      const [roll] = client.game.messages.get(id).rolls;
      expect(roll).toBeInstanceOf(client.Roll);
      expect(roll.toJSON().class).toBe("FortuneRoll");
      expect([roll.total, roll.fortune]).toEqual([15, 2]);
      expect(facesOf(roll)).toEqual([
        [6, 6, 3],
        [2, 5, 4],
      ]);
    }
    expect(cardText(gm)).toMatch(/Excellent Total 15.*Good Fortune \+2/);
  });

  test("an empty pool totals 0 after a reload too, and still throws for Fortune", async () => {
    const { player1 } = await openParty(core, "player1");
    await rollFor(player1, { difficulty: 2 }, [6, 4]);
    await player1.reload();
    expect(lastMessage(player1).rolls[0].total).toBe(0);
    expect(cardText(player1)).toMatch(/0 dice Abysmal Total 0.*Good Fortune \+1/);
  });

  test("dice entered by hand are used, rerolls included", async () => {
    const { player1 } = await openParty(core, "player1");
    player1.typeDice([1, 4, 5, 1, 2]);
    await rollFor(player1, { skill: "Appraisal" });
    expect(cardText(player1)).toMatch(/Good Total 10.*Bad Fortune −2/);
  });

  test("maximised and minimised rolls end, as does a die that always shows 6", async () => {
    const { gm } = await openParty(core, "gm");
    const pool = () => gm.game.fortune.FortuneRoll.ofPool(5);
    expect((await pool().evaluate({ maximize: true })).total).toBe(18);
    expect((await pool().evaluate({ minimize: true })).total).toBe(3);
    expect(pool().evaluateSync({ maximize: true }).total).toBe(18);
    expect(pool().evaluateSync({ minimize: true }).total).toBe(3);
    gm.CONFIG.Dice.randomUniform = () => 0.01;
    expect((await pool().evaluate()).total).toBe(18);
  });

  test("a copy of a roll keeps its pool", async () => {
    const { gm } = await openParty(core, "gm");
    gm.dice(4, 5);
    const first = await gm.game.fortune.FortuneRoll.ofPool(0).evaluate();
    expect((await first.clone().evaluate()).total).toBe(0);
  });

  test("other formulas are left alone", async () => {
    const { gm } = await openParty(core, "gm");
    gm.dice(6, 6, 6, 6, 1);
    await gm.user.say("/r 1d6 + 4d6");
    expect(lastMessage(gm).rolls[0].total).toBe(25);
    await gm.user.say("/r 4df");
    const [fate] = lastMessage(gm).rolls;
    expect(fate.constructor).toBe(gm.Roll);
    expect(
      facesOf(fate)[0]
        .map(Math.abs)
        .filter((size) => size <= 1),
    ).toHaveLength(4);
    expect(cardText(gm)).toContain("4df");
  });

  test("100 dice roll, and 101 are refused with nothing written", async () => {
    const { table, gm } = await openParty(core, "gm");
    await rollFor(gm, { dice: 100 });
    expect(cardText(gm)).toContain("100 dice");
    await done(gm, gm.actor("Mara Quill").items.getName("Knife").update({ "system.level": 99 }));
    table.stats.reset();
    await expect(rollFor(gm, { skill: "Knife" })).rejects.toThrow(/101 dice.*100/);
    await expect(new gm.game.fortune.FortuneRoll("1d6 + 500d6").evaluate()).rejects.toThrow(/501 dice.*100/);
    expect(table.stats.writes).toBe(0);
  });
});
