import { expect, test } from "vitest";
import { seedFight } from "../../preview/sample-fight.js";
import { done } from "../moves.js";
import { onBothCores, openParty } from "../party.js";

async function openRehearsal(core) {
  const party = await openParty(core, "gm", "player1");
  const { table, gm } = party;
  await done(gm, seedFight(gm));
  await gm.user.tab("Combat");
  table.stats.reset();
  await gm.user.click("#combat", "Rehearse");
  const window = gm.user.window("Rehearsal");
  return { ...party, window, summary: () => gm.user.text(window.querySelector(".sf-rehearsal-summary")) };
}

const partyWins = (text) => Number(/The party wins [<>]?(\d+)%/.exec(text)[1]);

onBothCores("the rehearsal", (core) => {
  test("assumes, and names, the best Skill of a character who has not chosen one to fight with", async () => {
    const { gm, window } = await openRehearsal(core);
    const warnings = () => gm.user.text(window).split("No Skill chosen yet").length - 1;
    const before = warnings();
    await done(gm, gm.game.fortune.joinFight([gm.actor("Big Jory")]));
    await gm.user.click(window, "Read the board again");
    expect(warnings()).toBe(before + 1);
    const [best] = gm
      .actor("Big Jory")
      .items.filter(({ type }) => type === "skill")
      .sort((a, b) => b.system.level - a.system.level);
    expect(gm.user.text(window)).toContain(`Big Jory No Skill chosen yet: assuming ${best.name}`);
    expect(gm.user.find(window, "Dice: Big Jory").value).toBe(String(2 + best.system.level));
  });

  test("plays the board, follows each change, and writes nothing", async () => {
    const { table, gm, player1, window, summary } = await openRehearsal(core);
    const first = summary();
    expect(first).toMatch(/opponents win.*Usual rounds \d+.*Drama the party spends \d.*A character drops/);
    expect(gm.user.text(window)).toMatch(/Mara Quill.*%.*Assumptions.*Played 1,000 times/);
    expect(gm.user.find(window, "Number: Dockside Thug").value).toBe("3");

    for (const name of ["Mara", "Sir", "Doctor"]) await gm.user.fill(window, `Drama: ${name}`, 0);
    await gm.user.fill(window, "Dice: Dockside Thug", 6);
    const harder = summary();
    expect(partyWins(harder)).toBeLessThan(partyWins(first));
    await gm.user.choose(window, "Quits at: Dockside Thug", "Trivial");
    expect(partyWins(summary())).toBeGreaterThan(partyWins(harder));

    // A change made while a long rehearsal is being played replaces it.
    await Promise.all([100, 0].map((count) => gm.user.type(window, "Number: Dockside Thug", count)));
    const withoutThugs = summary();
    for (const count of [1, 0]) await gm.user.fill(window, "Number: Dockside Thug", count);
    expect(summary()).toBe(withoutThugs);
    await gm.user.fill(window, "Number: Captain Harrow", 0);
    expect(summary()).toContain("needs a player character and an opponent");
    await gm.user.fill(window, "Dice: Captain Harrow", -1);
    expect(gm.user.notices()).toEqual([expect.stringContaining("from 0 to 100")]);

    await gm.user.click(window, "Read the board again");
    expect(summary()).toBe(first);
    expect(table.stats.writes).toBe(0);
    await player1.user.tab("Combat");
    expect(player1.user.has("#combat", "Rehearse")).toBe(false);
  });
});
