import { expect, test } from "vitest";
import { BRANN } from "../../preview/sample-d20.js";
import { brann, forBrann, lastCard, openBrann, openD20, score } from "./d20-table.js";
import { onBothCores, openParty, seat } from "../party.js";

const statuses = (client) => [...brann(client).statuses].sort();
const harm = (client, ability, amount, kind, name) => forBrann(client, "afflict", { ability, amount, kind, name });

onBothCores("d20 changes", (core) => {
  test("poison takes one click and Enter, warns before it cripples, and is undone from its card", async () => {
    const { table, gm, player1 } = await openD20(core, "player1");
    const { user } = gm;
    const sheet = await openBrann(player1);
    await user.click(await openBrann(gm), "Afflict Dexterity");
    const dialog = user.window("Afflict Brann");
    const warning = async (amount) => {
      await user.type(dialog, "Amount", amount);
      return dialog.querySelector("[role=alert]")?.textContent;
    };
    expect(await warning("6")).toBeUndefined();
    expect(await warning("7")).toBe("This will leave Brann with CRIPPLED Dexterity.");
    expect(await warning("2d6")).toBe("This may leave Brann with CRIPPLED Dexterity.");
    gm.dice(4, 5);
    await user.press("Enter");
    expect([user.clicks, table.stats.writes]).toEqual([1, 2]);
    expect(lastCard(player1)).toContain("9 Dexterity damage Dexterity +1 → CRIPPLED Paralyzed Fails Reflex saves");
    expect(player1.user.text(sheet)).toContain("Paralyzed (CRIPPLED Dexterity)");
    expect(statuses(player1)).toEqual(["crippled", "failsReflex", "paralyzed"]);
    const icons = brann(player1)[core < 14 ? "temporaryEffects" : "appliedEffects"];
    expect(icons.map(({ name }) => name)).toEqual(["CRIPPLED", "Paralyzed", "Fails Reflex saves"]);

    expect(player1.user.has(player1.user.lastCard(), "Undo")).toBe(false);
    await user.click(user.lastCard(), "Undo");
    expect([score(player1, "dex").modifier, statuses(player1)]).toEqual([1, []]);
  });

  test("the sheet shows the working, and each loss ends in its own way", async () => {
    const { player1 } = await openD20(core, "player1");
    const { user } = player1;
    const sheet = await openBrann(player1);
    await harm(player1, "str", 2);
    await harm(player1, "str", 1, "drain");
    expect(user.text(sheet)).toContain("+3 base, −2 damage, −1 drain = +0 Damage heals in 2 days, or 1 in bed");
    await harm(player1, "str", 2, "reduction", "Ray");
    expect(score(player1, "str").modifier).toBe(-2);
    await user.click(sheet, "End Ray");
    expect(score(player1, "str").modifier).toBe(0);

    await user.click(sheet, "Rest");
    await user.fill(user.window("Rest for Brann"), "Days", 2);
    await user.click(user.window("Rest for Brann"), "Rest");
    expect(score(player1, "str").modifier).toBe(2);
    expect(await forBrann(player1, "restore", { ability: "str", amount: 4, lesser: true })).toBeNull();
    expect(user.notices().at(-1)).toContain("only drain");

    await user.click(sheet, "Restore");
    await user.type(user.window("Restore Brann"), "Amount", 1);
    await user.press("Enter");
    expect(score(player1, "str").modifier).toBe(3);

    await user.click(sheet, "History");
    for (const reason of ["Restoration", "Rest", "Effect ended"]) await user.click(sheet, `Undo: ${reason}`);
    expect(score(player1, "str").modifier).toBe(-2);
  });

  test("draining a CRIPPLED score previews the damage that becomes permanent", async () => {
    const { gm } = await openD20(core);
    await harm(gm, "str", 20);
    await gm.user.click(await openBrann(gm), "Afflict Strength");
    const dialog = gm.user.window("Afflict Brann");
    await gm.user.check(dialog, "Drain");
    await gm.user.type(dialog, "Amount", 2);
    expect(gm.user.text(dialog)).toMatch(/Strength drain 0 → 2 ?Strength damage 9 → 7/);
  });

  test("listed damage is halved after it is rolled", async () => {
    const { gm } = await openD20(core);
    await gm.user.click(await openBrann(gm), "Afflict Strength");
    const dialog = gm.user.window("Afflict Brann");
    await gm.user.fill(dialog, "Amount", "1d6");
    await gm.user.check(dialog, /Halve/);
    await gm.user.check(dialog, "Drain");
    gm.dice(5);
    await gm.user.click(dialog, "Apply");
    expect([score(gm, "str").drain, lastCard(gm)]).toEqual([2, expect.stringContaining("1d6 = 5, halved")]);
  });

  test("a negative, fractional, blank or oversized amount is refused and changes nothing", async () => {
    const { table, gm } = await openD20(core);
    const causes = [
      [-1, /at least 1/],
      ["−1d4", /at least 1/],
      [1.5, /whole number/],
      ["", /Give an amount/],
      [undefined, /Give an amount/],
      [NaN, /cannot be read/],
      ["999d6", /too many dice/],
      ["1+".repeat(1e5), /too long/],
      [10_000, /limit of 9999/],
    ];
    for (const [amount, cause] of causes) {
      await expect(harm(gm, "str", amount)).rejects.toThrow(cause);
      await expect(forBrann(gm, "loseHitPoints", amount)).rejects.toThrow(cause);
      await expect(forBrann(gm, "restore", { ability: "str", amount })).rejects.toThrow(cause);
    }
    await expect(harm(gm, "luck", 1)).rejects.toThrow(/one of: str, dex/);
    await expect(forBrann(gm, "rest", { days: 0.5 })).rejects.toThrow(/Days/);
    await gm.user.click(await openBrann(gm), "Afflict Strength");
    await gm.user.click(gm.user.window("Afflict Brann"), "Apply");
    expect([gm.user.windows(), table.stats.writes]).toEqual([expect.arrayContaining(["Afflict Brann"]), 0]);
  });

  test("a construct with no Constitution is +0, not dead, and takes no loss of it", async () => {
    const { table, gm } = await openD20(core);
    const sentinel = gm.actor("Clockwork Sentinel");
    expect(await gm.game.fortune.afflict(sentinel, { ability: "con", amount: 4 })).toBeNull();
    expect([gm.user.notices().at(-1), table.stats.writes]).toEqual([expect.stringContaining("has no Constitution"), 0]);
    expect([sentinel.system.stats.scores.con.modifier, ...sentinel.statuses]).toEqual([0, "nonliving", "mindless"]);
    for (const amount of [1, 5]) await gm.game.fortune.afflict(sentinel, { ability: "cha", amount });
    expect(sentinel.system.stats.scores.cha).toMatchObject({ modifier: -5, crippled: true, damage: 1 });
  });

  test("death waits for the GM and stays, unless its cause is undone", async () => {
    const { gm, player1 } = await openD20(core, "player1");
    await gm.user.click(await openBrann(gm), "Afflict Constitution");
    await gm.user.type(gm.user.window("Afflict Brann"), "Amount", 8);
    expect(gm.user.text(gm.user.window("Afflict Brann"))).toContain("This will kill Brann");
    await gm.user.press("Enter");
    const poison = gm.user.lastCard();
    expect([statuses(gm), player1.user.has(player1.user.lastCard(), "Confirm death")]).toEqual([["crippled"], false]);
    await expect(forBrann(player1, "confirmDeath")).rejects.toThrow(/Only a GM/);
    await gm.user.click(poison, "Confirm death");
    expect(gm.user.has(poison, "Confirm death")).toBe(false);
    expect(await forBrann(player1, "rest", { days: 9 })).toBeNull();
    expect(statuses(player1)).toContain("dead");
    await gm.user.click(poison, "Undo");
    expect([statuses(player1), brann(player1).system.hp]).toEqual([[], { value: 36, max: 36 }]);
  });

  test("hit points change from the sheet and the token bar, and follow Constitution", async () => {
    const { player1 } = await openD20(core, "player1");
    const { user } = player1;
    const sheet = await openBrann(player1);
    const token = await brann(player1).getTokenDocument();
    expect([token.actorLink, token.bar1.attribute]).toEqual([true, "hp"]);
    const hp = () => Object.values(brann(player1).system.hp).join("/");
    await user.type(sheet, "Amount to lose or heal", 10);
    await user.press("Enter");
    await harm(player1, "con", 3);
    expect(hp()).toBe("14/24");
    await user.fill(sheet, "Amount to lose or heal", "1d6 + 1");
    player1.dice(3);
    await user.click(sheet, "Heal hit points");
    expect(hp()).toBe("18/24");
    await user.fill(sheet, "Hit points", 99);
    expect(hp()).toBe("24/24");
    await brann(player1).modifyTokenAttribute("hp", -30, true);
    expect(hp()).toBe("-6/24");
    await user.type(sheet, "Amount to lose or heal", "+3");
    await user.press("Enter");
    expect(hp()).toBe("-3/24");
    for (const [typed, total] of [
      ["-5", -5],
      ["+15", 10],
      ["-5", 5],
      ["=-2", -2],
    ]) {
      await user.fill(sheet, "Hit points", typed);
      expect(hp()).toBe(`${total}/24`);
    }
  });

  test("changes made at the same instant both count, and one level is gained once", async () => {
    const { table, gm, player1 } = await openD20(core, "player1");
    table.delay = 500;
    await Promise.all([harm(gm, "str", 2), harm(player1, "str", 3), forBrann(gm, "loseHitPoints", 4)]);
    await Promise.allSettled([gm, player1].map((client) => forBrann(client, "levelUp", { hitDie: 6 })));
    for (const { system } of [brann(gm), brann(player1)]) {
      expect([system.stats.scores.str.damage, system.tally.wounds, system.stats.level]).toEqual([5, 4, 5]);
    }
    expect(gm.game.messages.size).toBe(4);
  });

  test("the party rests in two writes, all or nothing, and is undone together", async () => {
    const { table, gm } = await openD20(core);
    const wren = await gm.Actor.create({ ...BRANN, name: "Wren", ownership: { default: 3 } });
    const everyone = [brann(gm), wren, gm.actor("Clockwork Sentinel")];
    for (const actor of everyone) await gm.game.fortune.afflict(actor, { ability: "str", amount: 3 });
    const damage = () => everyone.map(({ system }) => system.stats.scores.str.damage);

    await gm.user.click(await openBrann(gm), "Rest");
    const dialog = gm.user.window("Rest for Brann");
    await gm.user.check(dialog, "Complete bed rest");
    await gm.user.check(dialog, "The whole party");
    for (const refused of ["ChatMessage", "Actor"]) {
      table.failNext(({ type }) => type === refused);
      await gm.user.click(dialog, "Rest");
      expect([damage(), gm.game.messages.size]).toEqual([[3, 3, 3], 3]);
    }
    table.stats.reset();
    await gm.user.click(dialog, "Rest");
    expect([damage(), table.stats.writes]).toEqual([[1, 1, 3], 2]);
    await gm.user.click(gm.user.lastCard(), "Undo");
    expect(damage()).toEqual([3, 3, 3]);
  });

  test("the GM's table offers party rest only where players have d20 characters", async () => {
    const { table, gm } = await openParty(core, "gm");
    await gm.Actor.deleteDocuments(gm.game.actors.filter(({ type }) => type === "d20").map(({ id }) => id));
    await gm.game.fortune.openTable();
    await table.settle();
    const offered = () => gm.user.has(".sf-window", "Rest the d20 party");
    expect(offered()).toBe(false);
    await gm.Actor.create({ ...BRANN, ownership: { default: 3 } });
    await harm(gm, "dex", 1);
    await gm.user.click(".sf-window", "Rest the d20 party");
    await gm.user.press("Enter");
    expect(score(gm, "dex").damage).toBe(0);
  });

  test("every fourth level brings a point, to spend at once or later", async () => {
    const { table, player1 } = await openD20(core, "player1");
    const { user } = player1;
    const sheet = await openBrann(player1);
    await expect(forBrann(player1, "levelUp", { ability: "str" })).rejects.toThrow(/no ability bonus point/);
    for (const hitDie of [1, 2, 3]) await forBrann(player1, "levelUp", { hitDie });
    await user.click(sheet, "Level up");
    await user.check(user.window("Level up Brann"), "Con");
    player1.dice({ faces: 10 }, 4);
    await user.click(user.window("Level up Brann"), "Level up");
    expect(brann(player1).system.stats).toMatchObject({ level: 8, hp: { max: 38 + 8 * 3 }, skillPoints: 16 });

    await user.click(user.lastCard(), "Undo");
    expect([brann(player1).system.stats.level, score(player1, "con").modifier]).toEqual([7, 2]);
    await forBrann(player1, "levelUp");
    await user.click(sheet, "Raise Strength by 1");
    expect(user.has(sheet, /Raise .* by 1/)).toBe(false);
    expect(score(await seat(table, "player2"), "str").modifier).toBe(4);
  });
});
