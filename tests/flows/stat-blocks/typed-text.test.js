import { expect, test } from "vitest";
import { brann, openBrann, openD20 } from "../fortunes-die/d20-table.js";
import { onBothCores, openParty, seat } from "../party.js";

onBothCores("text as people type it", (core) => {
  test("a sign from any keyboard makes a change of Drama or hit points", async () => {
    const { gm } = await openD20(core);
    const [ada] = await gm.game.fortune.importCharacters("Ada\nDrama: 10");
    const sheet = await gm.user.openSheet(ada);
    await gm.user.fill(sheet, "Drama", "＋2");
    await gm.user.fill(await openBrann(gm), "Hit points", "–3");
    expect([ada.system.drama.value, brann(gm).system.hp.value]).toEqual([12, 33]);
  });

  test("/fortune needs no “=” after a part's name, and names what it cannot take", async () => {
    const { gm } = await openParty(core, "gm");
    const pool = () => gm.game.messages.contents.at(-1).system.thrown.pool;
    await gm.user.say("/fortune \u200b5; Difficulty: 2");
    expect(pool()).toBe(3);
    await gm.user.say("/fortune 5 difficulty 1");
    for (const [typed, cause] of [
      ["5 – 1", "not “5 – 1”"],
      ["5d6+1", "not “5d6+1”"],
      ["5; note=a; note=b", "“note” is given twice"],
      ["5; target=great", "Good, Very Good"],
    ]) {
      await gm.user.say(`/fortune ${typed}`);
      expect(gm.user.notices().at(-1).toLowerCase().replaceAll("\u00ad", "")).toContain(cause.toLowerCase());
    }
    expect(pool()).toBe(4);
  });

  test("a level that is typed anew after creation is a line of History", async () => {
    const { gm } = await openParty(core, "gm");
    const [ada] = await gm.game.fortune.importCharacters("Ada\nCreation: finished\nSkills: Law 1");
    const sheet = await gm.user.openSheet(ada);
    await gm.user.click(sheet.querySelector(".sf-head"), "Edit");
    await gm.user.type(sheet, "New Skill", "Law 3");
    await gm.user.click(sheet, "Add Skill");
    expect(ada.items.getName("Law").system.level).toBe(3);
    expect(Object.values(ada.system.ledger).map(({ label }) => label)).toContain("Law 1 → 3");
  });

  test("the add box takes a suggested name whole, and a remark adds to a description", async () => {
    const { gm } = await openParty(core, "gm");
    const [ada] = await gm.game.fortune.importCharacters("Ada\nCreation: unfinished\nFeats: Rage 1 - gets angry");
    const sheet = await gm.user.openSheet(ada);
    await gm.user.click(sheet.querySelector(".sf-head"), "Edit");
    for (const typed of ["I Packed One", "Rage 2 - and stays so"]) {
      await gm.user.type(sheet, "New Feat", typed);
      await gm.user.click(sheet, "Add Feat");
    }
    expect(ada.items.map(({ name }) => name)).toEqual(["Rage", "I Packed One"]);
    expect(ada.items.getName("Rage").system.description).toBe("<p>gets angry</p><p>and stays so</p>");
  });

  test("the add box asks where an entry has two readings, and keeps the typing if nothing is chosen", async () => {
    const { gm } = await openParty(core, "gm");
    const [ada] = await gm.game.fortune.importCharacters("Ada\nCreation: unfinished");
    const sheet = await gm.user.openSheet(ada);
    const add = async (type, typed, reading) => {
      await gm.user.type(sheet, `New ${type}`, typed);
      await gm.user.click(sheet, `Add ${type}`);
      if (reading) await gm.user.click(gm.user.window("Which do you mean?"), reading);
    };
    await add("Connection", "Precinct 9", "One name Precinct 9");
    await add("Trait", "Honest - to a fault", "One name Honest - to a fault");
    await add("Trait", "Afraid of heights, spiders", "One entry Afraid of heights, spiders");
    await add("Stuff", "50 feet of rope");
    await add("Connection", "The Guild 2");
    await add("Skill", "Riding II, Safes 4 (locks, Locks)");
    expect(ada.items.map(({ name, system }) => [name, system.level].join())).toEqual([
      "Precinct 9,1",
      "Honest - to a fault,",
      "Afraid of heights, spiders,",
      "50 feet of rope,1",
      "The Guild,2",
      "Riding,2",
      "Safes,4",
    ]);
    expect(ada.items.getName("Safes").system.specialties).toEqual(["locks"]);

    await add("Stuff", "Colt 45");
    await gm.user.press("Escape");
    expect([ada.items.size, gm.user.find(sheet, "New Stuff").value]).toEqual([7, "Colt 45"]);
  });

  test("an NPC that is given no dice fights with its best Skill", async () => {
    const { gm } = await openParty(core, "gm");
    const guard = "NPC: Guard\nSkills: Law 1, Sword 4\n";
    const [skilled, counted] = await gm.game.fortune.importCharacters(`${guard}${guard}Dice: 3`);
    expect([skilled.system.usualSkill, counted.system.usualSkill]).toEqual([skilled.items.getName("Sword").id, ""]);
  });

  test("hours may have their unit", async () => {
    const { gm } = await openParty(core, "gm");
    const drama = [];
    for (const hours of ["2h30", "4 Hours"]) {
      await gm.game.fortune.startSession({ hours });
      drama.push(gm.actor("Mara Quill").system.drama.value);
    }
    expect(drama).toEqual([20, 32]);
  });

  test("the preview shows what becomes an item's description", async () => {
    const { gm } = await openParty(core, "gm");
    await gm.user.click(await gm.user.tab("Actors"), "Import from text");
    const window = gm.user.window("Import from text");
    await gm.user.type(window, "Stat blocks", "Ada\nFeats: Rage - gets <angry>");
    expect(gm.user.text(window)).toContain("Rage 1 gets <angry>");
  });
});

test.each(["de", "fr", "es", "pt-BR"])("headings, ranks and levels may be written in %s", async (language) => {
  const { table } = await openParty(14);
  const { game, window } = await seat(table, "gm", { language });
  const say = (key) => game.i18n.localize(key);
  const lines = [
    ["SF.Field.name", "Ada"],
    ["SF.Field.type", say("TYPES.Actor.npc")],
    ["SF.Field.dice", 3],
    ["SF.Field.usualSkill", "Club"],
    ["SF.Field.quitsAt", say("SF.Level.minor")],
    ["SF.Field.track", say("SF.Track.cinematic")],
    ...["trait", "skill", "feat", "stuff", "connection", "goal"].map((type) => [`SF.Term.${type}.name`, "Club"]),
  ];
  const [ada] = await game.fortune.importCharacters(lines.map(([key, value]) => `${say(key)} : ${value}`).join("\n"));
  expect([ada.name, ada.type]).toEqual(["Ada", "npc"]);
  expect(ada.system).toMatchObject({ dice: 3, quitsAt: 2, track: "cinematic" });
  expect(new Set(ada.items.map(({ type }) => type)).size).toBe(6);
  const [example] = await game.fortune.importCharacters(say("SF.Import.Example"));
  expect(example.items.size).toBe(8);

  const [rank, level] = [say("SF.Rank.excellent"), say("SF.Level.major")];
  const links = `@Roll[3; target=${rank.replaceAll("\u00ad", "")}] @Damage[${level}]`;
  const html = await window.foundry.applications.ux.TextEditor.implementation.enrichHTML(links);
  expect(html.match(/sf-inline \w+/g)).toEqual(["sf-inline roll", "sf-inline damage"]);
});
