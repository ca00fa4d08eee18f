import { expect, test } from "vitest";
import { downtime, item, levelOf, mara, openDevelopment, openLife, roll, rowOf, tallyOf } from "../life.js";
import { undoButton, unfold } from "../life.js";
import { editing } from "../moves.js";
import { onBothCores, seat } from "../party.js";

/** Appraisal 1 and Streetwise 1 prove themselves on 3 dice, and Downtime gives these points. */
async function proved(core, points, ...seats) {
  const party = await openLife(core, "player1", ...seats);
  await roll(party.player1, { skill: "Appraisal" }, 4, 3, 3);
  await roll(party.player1, { skill: "Streetwise" }, 5, 5, 4);
  await downtime(party.gm, points);
  return { ...party, sheet: await openDevelopment(party.player1) };
}

async function raise(client, sheet, name, specialty) {
  if (specialty) await client.user.type(sheet, `New specialty for ${name}`, specialty);
  await client.user.click(sheet, new RegExp(`^Buy level .* of ${name}`));
}

async function trade(client, sheet, name) {
  await client.user.click(await unfold(client, sheet, name), new RegExp(`^Trade in( a level)?: ${name}$`));
}

onBothCores("eligibility", (core) => {
  test("each type earns it in its own way, and the sheet says why or why not", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    await roll(player1, { skill: "Appraisal" }, 4, 3, 3);
    await roll(player1, { skill: "Burglary", feats: { "Cat's Landing": 1 } }, 5, 5, 5, 5, 5, 5);
    await roll(player1, { skill: "Knife", difficulty: 1, stuff: { "Father's Picks": 1 } }, 4, 4, 4);
    await roll(player1, { skill: "Streetwise" }, 2, 2, 2);
    await player1.game.fortune.useItem(item(player1, "The Lamplighters"));
    const sheet = await openDevelopment(player1);
    const says = (name) => player1.user.text(rowOf(sheet, name));
    expect(says("Appraisal")).toContain("Waits for the GM");

    await downtime(gm);
    expect(says("Appraisal")).toContain("Appraisal: good, on 3 dice");
    expect(says("Burglary")).toContain("Needs a significant success on 3 dice or fewer");
    expect(says("Old Tobin, fence")).toContain("Needs a significant interaction");
    expect(player1.user.names(sheet).filter((name) => name.startsWith("Buy level"))).toEqual([
      "Buy level 3 of Knife",
      "Buy level 2 of Appraisal",
      "Buy level 3 of Cat's Landing",
      "Buy level 3 of Father's Picks",
      "Buy level 2 of The Lamplighters",
    ]);
  });

  test("an undone roll proves nothing, and the start of play clears eligibility but keeps the points", async () => {
    const { gm, player1, table } = await openLife(core, "player1");
    await player1.game.fortune.undo(await roll(player1, { skill: "Streetwise" }, 5, 5, 5));
    await roll(player1, { skill: "Appraisal" }, 4, 3, 3);
    await downtime(gm, 2);
    expect([...tallyOf(gm).eligible.keys()]).toEqual([item(gm, "Appraisal").id]);
    await gm.game.fortune.startSession({ hours: 3 });
    await table.settle();
    expect(tallyOf(gm).eligible.size).toBe(0);
    expect(player1.user.text(await player1.user.openSheet(mara(player1)))).toContain("2 Development Points to spend");
  });

  test("a blind roll is left to the GM, and its rank never reaches the player", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    await roll(player1, { skill: "Appraisal", visibility: "blind" }, 5, 5, 5);
    const [sheet, gmSheet] = [await openDevelopment(player1), await openDevelopment(gm)];
    expect(sheet.innerHTML).not.toMatch(/excellent/i);
    await gm.user.click(await unfold(gm, gmSheet, "Appraisal"), "Make eligible");
    expect(gm.user.text(gmSheet)).toContain("Appraisal: excellent, on 3 dice (blind)");
    expect(player1.user.text(sheet)).toContain("Appraisal: a roll that only the GM saw");
    expect(sheet.innerHTML).not.toMatch(/excellent/i);
  });

  test("a level 0 item is declared for free, becomes eligible on a roll, and is raised", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    const sheet = await openDevelopment(player1);
    await player1.user.type(sheet, "Name of the new item", "Law");
    await player1.user.press("Enter");
    expect([levelOf(gm, "Law"), tallyOf(gm).development]).toEqual([0, 0]);
    await roll(player1, { skill: "Law" }, 5, 5);
    await downtime(gm);
    await raise(player1, sheet, "Law");
    expect([levelOf(gm, "Law"), tallyOf(gm).development]).toEqual([1, 0]);
  });
});

onBothCores("advances", (core) => {
  test("an even level needs its specialty; level and point move in one write, the table is told, and the latest can be undone", async () => {
    const { gm, player1, sheet, table } = await proved(core, 2);
    table.stats.reset();
    await raise(player1, sheet, "Appraisal");
    expect(player1.user.notices().at(-1)).toContain("needs new specialties");
    await raise(player1, sheet, "Appraisal", "gems");
    expect(table.stats.log.map(({ type }) => type)).toEqual(["Actor", "ChatMessage"]);
    expect(gm.user.text(gm.user.lastCard())).toMatch(/Appraisal 2 −1 Development Point gems/);
    expect(item(gm, "Appraisal").system).toMatchObject({ level: 2, specialties: ["gems"] });
    await raise(player1, sheet, "Appraisal");
    expect(player1.user.has(sheet, /^Buy level/)).toBe(false);

    await player1.user.click(await undoButton(player1, sheet, "Appraisal 2"));
    expect(player1.user.notices().at(-1)).toContain("Undo that first");
    await player1.user.click(player1.user.lastCard(), "Undo");
    expect(item(gm, "Appraisal").system).toMatchObject({ level: 2, specialties: ["gems"] });
    expect(tallyOf(gm).development).toBe(1);
  });

  test("a Trait takes the place of a Skill level and uses up its eligibility, until undone", async () => {
    const { gm, player1, sheet } = await proved(core, 2);
    await player1.user.type(await unfold(player1, sheet, "Appraisal"), "Trait instead of Appraisal", "Sharp-eyed");
    await player1.user.press("Enter");
    expect([item(gm, "Sharp-eyed").type, tallyOf(gm).development]).toEqual(["trait", 1]);
    expect(player1.user.has(sheet, "Buy level 2 of Appraisal")).toBe(false);
    await player1.user.click(await undoButton(player1, sheet, "Sharp-eyed"));
    expect([item(gm, "Sharp-eyed"), tallyOf(gm).development]).toEqual([undefined, 2]);
    expect(player1.user.has(sheet, "Buy level 2 of Appraisal")).toBe(true);
  });

  test("the stored level counts, not one under an effect, and the GM's price applies", async () => {
    const { gm, player1, sheet } = await proved(core, 3);
    const gmSheet = await openDevelopment(gm);
    await gm.user.fill(await unfold(gm, gmSheet, "Appraisal"), "Price", "2");
    item(player1, "Appraisal").system.level = 5;
    await raise(player1, sheet, "Appraisal", "gems");
    expect([levelOf(gm, "Appraisal"), tallyOf(gm).development]).toEqual([2, 1]);
  });

  test("a failed write changes neither level nor points", async () => {
    const { gm, player1, sheet, table } = await proved(core, 1);
    table.failNext(({ type }) => type === "Actor");
    await raise(player1, sheet, "Appraisal", "gems");
    expect([levelOf(gm, "Appraisal"), tallyOf(gm).development]).toEqual([1, 1]);
    table.failNext(({ type }) => type === "Item");
    await player1.user.type(await unfold(player1, sheet, "Appraisal"), "Trait instead of Appraisal", "Sharp-eyed");
    await player1.user.press("Enter");
    expect([item(gm, "Sharp-eyed"), tallyOf(gm).development]).toEqual([undefined, 1]);
  });

  test.each([
    ["the same level", "Appraisal", 2],
    ["the last point", "Streetwise", 1],
  ])("two tabs that buy %s at once, with double clicks, pay for each level once", async (_what, second, points) => {
    const { gm, player1, sheet, table } = await proved(core, points);
    const tab = await seat(table, "player1");
    const other = await openDevelopment(tab);
    await player1.user.type(sheet, "New specialty for Appraisal", "gems");
    await tab.user.type(other, `New specialty for ${second}`, "coins");
    table.delay = 500;
    await Promise.all([1, 2].flatMap(() => [raise(player1, sheet, "Appraisal"), raise(tab, other, second)]));
    await table.settle();
    const skills = ["Appraisal", "Streetwise"].map((name) => item(gm, name).system);
    const bought = skills.map(({ level, specialties }) => [level, ...specialties].join(" ")).join();
    // Either tab may get in last. The last point, spent twice, is owed.
    expect(second === "Appraisal" ? ["2 gems,1", "2 coins,1"] : ["2 gems,2 coins"]).toContain(bought);
    expect(tallyOf(gm).development).toBe(second === "Appraisal" ? 1 : -1);
  });

  test("two clients that undo different levels of one Skill at once lose no level", async () => {
    const { gm, player1, sheet, table } = await proved(core, 2);
    await raise(player1, sheet, "Appraisal", "gems");
    await raise(player1, sheet, "Appraisal");
    const own = await undoButton(player1, sheet, "Appraisal 2");
    const gms = await undoButton(gm, await openDevelopment(gm), "Appraisal 3");
    table.delay = 500;
    await Promise.all([player1.user.click(own), gm.user.click(gms)]);
    expect(item(gm, "Appraisal").system).toMatchObject({ level: 2, specialties: ["gems"] });
    expect(tallyOf(gm).development).toBe(1);
  });

  test("two tabs that take the same Trait at once get one, and pay once", async () => {
    const { gm, player1, sheet, table } = await proved(core, 2);
    const tab = await seat(table, "player1");
    const tabs = new Map([
      [player1, sheet],
      [tab, await openDevelopment(tab)],
    ]);
    for (const [one, own] of tabs) await one.user.type(await unfold(one, own, "Appraisal"), /^Trait instead/, "Keen");
    table.delay = 500;
    await Promise.all([...tabs].map(([one, own]) => one.user.click(own, "Take the Trait")));
    expect([mara(gm).items.filter(({ name }) => name === "Keen").length, tallyOf(gm).development]).toEqual([1, 1]);
  });

  test("a level typed over, in Edit or on the item's sheet, leaves a line in History that can be undone", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    const sheet = await editing(player1);
    await player1.user.fill(sheet, "Level of Knife", "5");
    await player1.user.fill(await player1.user.openSheet(item(player1, "Knife")), "Level", "1");
    await player1.user.click(await undoButton(player1, sheet, "Level set by hand Knife 5 → 1"));
    expect(levelOf(gm, "Knife")).toBe(5);
    await player1.user.click(await undoButton(player1, sheet, "Knife 2 → 5"));
    expect([levelOf(gm, "Knife"), tallyOf(gm).development]).toEqual([2, 0]);
  });

  test("undoing Finish creation loses nothing, spent or not", async () => {
    const { gm } = await openLife(core);
    const ada = await gm.Actor.create({ type: "character", name: "Ada", items: [{ type: "feat", name: "Dodge" }] });
    const sheet = await gm.user.openSheet(ada);
    const state = () => [ada.items.getName("Dodge").system.level, ada.system.tally.development];
    await gm.user.click(sheet, /^Accept/);
    await raise(gm, sheet, "Dodge");
    await gm.user.click(await undoButton(gm, sheet, "Creation finished"));
    expect([state(), gm.user.notices().at(-1)]).toEqual([[2, 5], expect.stringContaining("Undo those")]);
    for (const line of ["Dodge 2", "Creation finished"]) await gm.user.click(await undoButton(gm, sheet, line));
    await gm.user.click(sheet, /^Accept/);
    expect(state()).toEqual([1, 6]);
  });

  test("eligibility survives a reload, and another language shows no raw key", async () => {
    const { table } = await proved(core, 1);
    const tab = await seat(table, "player1", { language: "xx" });
    const sheet = await tab.user.openSheet(mara(tab));
    await tab.user.click(sheet.querySelector("[data-action=develop]"));
    expect(sheet.querySelectorAll("[data-action=raiseLevel]")).toHaveLength(2);
    expect(sheet.innerHTML).not.toContain("SF.");
  });

  test("an observer sees unspent points and can spend none", async () => {
    const { player2 } = await proved(core, 1, "player2");
    const sheet = await player2.user.openSheet(mara(player2));
    expect(player2.user.text(sheet)).toContain("1 Development Point to spend");
    expect(player2.user.has(sheet, /^(Spend points|Development)$/)).toBe(false);
  });
});

onBothCores("trading in", (core) => {
  test("use bars it, a harmful Trait and the GM's invocation too, until Downtime has ended", async () => {
    const { gm, player1, table } = await openLife(core, "player1");
    await roll(player1, { skill: "Knife", harmful: "Known to the Watch" }, 3, 3, 3);
    const gmSheet = await gm.user.openSheet(mara(gm));
    await gm.user.click(gmSheet, "More about The Lamplighters");
    await gm.user.click(gmSheet, "Invoke as GM");
    const sheet = await openDevelopment(player1);
    const names = ["Knife", "Known to the Watch", "The Lamplighters", "Burglary"];
    for (const name of names) await unfold(player1, sheet, name);
    const barred = () => names.filter((name) => rowOf(sheet, name).textContent.includes("Used since Downtime"));
    expect(barred()).toEqual(names.slice(0, 3));
    await gm.game.fortune.startSession({ hours: 3 });
    await downtime(gm);
    expect(barred()).toEqual(names.slice(0, 3));
    await roll(player1, { skill: "Burglary" }, 3, 3, 3, 3, 3, 3);
    expect(barred()).toEqual(["Burglary"]);
    await downtime(gm);
    await gm.game.fortune.startSession({ hours: 3 });
    await table.settle();
    expect(barred()).toEqual([]);
  });

  test("it returns a point a level with the chosen specialty, and buys no eligibility", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    const sheet = await openDevelopment(player1);
    await player1.user.choose(await unfold(player1, sheet, "Burglary"), /giving up/, "locks");
    await trade(player1, sheet, "Burglary");
    expect(item(gm, "Burglary").system).toMatchObject({ level: 3, specialties: ["rooftops"] });
    expect([tallyOf(gm).development, player1.user.has(sheet, /^Buy level/)]).toEqual([1, false]);
    await player1.user.click(await undoButton(player1, sheet, "Traded in"));
    expect(item(gm, "Burglary").system).toMatchObject({ level: 4, specialties: ["rooftops", "locks"] });
    expect(tallyOf(gm).development).toBe(0);
  });

  test("a Trait or a last level comes back on undo, even after it was deleted", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    const sheet = await openDevelopment(player1);
    for (const name of ["Light-footed", "Read the Room"]) {
      await trade(player1, sheet, name);
      expect(tallyOf(gm).development).toBe(1);
      expect(player1.user.has(sheet, new RegExp(`^Trade in( a level)?: ${name}$`))).toBe(false);
      await item(player1, name).delete();
      await player1.user.click(await undoButton(player1, sheet, name));
    }
    expect([tallyOf(gm).development, tallyOf(gm).lost.size]).toEqual([0, 0]);
    expect([item(gm, "Light-footed").type, levelOf(gm, "Read the Room")]).toEqual(["trait", 1]);
  });

  test("a level cannot be paid back twice, by a trade and then an undo", async () => {
    const { gm } = await openLife(core);
    await mara(gm).createEmbeddedDocuments("Item", [{ type: "feat", name: "Dodge", system: { level: 0 } }]);
    const sheet = await openDevelopment(gm);
    await gm.user.fill(sheet, "Development Points", "1");
    await gm.user.click(await unfold(gm, sheet, "Dodge"), "Make eligible");
    await raise(gm, sheet, "Dodge");
    await trade(gm, sheet, "Dodge");
    await gm.user.click(await undoButton(gm, sheet, "Dodge 1"));
    expect(gm.user.notices().at(-1)).toContain("Undo that first");
    expect([levelOf(gm, "Dodge"), tallyOf(gm).development]).toEqual([0, 1]);
  });
});
