import { expect, test } from "vitest";
import { onBothCores, openParty } from "../party.js";
import { LEGAL } from "../legal-character.js";

async function newCharacter(core) {
  const party = await openParty(core, "gm", "player1");
  await party.gm.Actor.create({ type: "character", name: "Ada", ownership: { default: 3 } });
  await party.table.settle();
  const { user } = party.player1;
  const sheet = await user.openSheet(party.gm.actor("Ada"));
  async function add(type, text) {
    await user.type(sheet, `New ${type}`, text);
    await user.press("Enter");
  }
  return { ...party, user, sheet, add, ada: () => party.gm.actor("Ada") };
}

onBothCores("creation", (core) => {
  test("the budgets follow the typing, and finishing grants six points that need no eligibility", async () => {
    const { user, sheet, add, ada } = await newCharacter(core);
    await add("Skill", "Lockwork 4 (safes)");
    expect(user.text(sheet)).toContain("Skills 4/10");
    expect(user.text(sheet)).toMatch(/6 more Skill points\. 4 more Skills\..*Lockwork needs 1 more specialty\./);
    expect(user.find(sheet, "Finish creation").disabled).toBe(true);
    for (const [type, entries] of Object.entries(LEGAL)) await add(type, entries.join("; "));
    expect(ada().items.getName("Lockwork").system.specialties).toEqual(["locks", "traps"]);

    await Promise.all([1, 2].map(() => user.click(sheet, "Finish creation")));
    expect(user.text(sheet)).toContain("6 Development Points to spend");
    for (let level = 3; level <= 8; level++) await user.click(sheet, `Buy level ${level} of Feint`);
    expect([ada().items.getName("Feint").system.level, ada().system.tally.development]).toEqual([8, 0]);
    expect(user.has(sheet, /^Buy level/)).toBe(false);
  });

  test("a compendium's names are suggested, and bring their descriptions", async () => {
    const { user, sheet, add, ada, gm } = await newCharacter(core);
    const [{ name }] = gm.game.packs.get("small-fortune.feats").index.contents;
    const list = sheet.querySelector(`datalist[id="${user.find(sheet, "New Feat").getAttribute("list")}"]`);
    expect([...list.children].map(({ value }) => value)).toContain(name);
    await add("Feat", `${name.toUpperCase()} 2`);
    expect(ada().items.getName(name).system).toMatchObject({ level: 2, description: expect.stringContaining("<p>") });
  });

  test("odd text stays as typed, and a bad level is refused without losing the typing", async () => {
    const { user, sheet, add, ada } = await newCharacter(core);
    const odd = `Smith & "Son's" <b>v1.5</b> [[1d6]]`;
    await add("Feat", odd);
    await add("Stuff", `${odd} 2`);
    for (const level of ["-1", "1.5", "9999"]) {
      await add("Skill", `Law ${level}`);
      expect(user.notices().at(-1)).toContain("needs a whole level from 0 to 99");
      expect(user.find(sheet, "New Skill").value).toBe(`Law ${level}`);
    }
    expect(ada().items.map(({ name, system }) => [name, system.level])).toEqual([
      [odd, 1],
      [odd, 2],
    ]);
  });

  test("commas divide Traits but not a Goal, and a name that is there is not added again", async () => {
    const { user, add, ada } = await newCharacter(core);
    await add("Trait", 'Quick, Nosy, "Brave, to a fault"');
    await add("Goal", "Find Tobin, then run");
    await add("Skill", "Burglary 4");
    await add("Skill", "Law 1; burglary");
    expect(user.notices().at(-1)).toContain("“burglary” is listed already");
    const names = ["Quick", "Nosy", "Brave, to a fault", "Find Tobin, then run", "Burglary"];
    expect(ada().items.map(({ name }) => name)).toEqual(names);
  });

  test("the GM can accept anything, once: also with two clients, on a copy and after a start of play", async () => {
    const { gm, user, sheet, add, ada, table } = await newCharacter(core);
    for (const [type, entries] of Object.entries(LEGAL)) await add(type, entries.join("; "));
    const gmSheet = await gm.user.openSheet(ada());
    table.delay = 500;
    await Promise.all([user.click(sheet, "Finish creation"), gm.user.click(gmSheet, "Finish creation")]);
    table.delay = 0;
    await gm.game.fortune.startSession({ hours: 1 });
    const copy = await gm.Actor.create({ ...ada().toObject(), _id: null, name: "Ada (Copy)" });
    expect(copy.system.tally).toMatchObject({ finished: true, development: 6, waived: 6 });
    expect(gm.user.has(await gm.user.openSheet(copy), /Finish creation|Accept/)).toBe(false);

    const empty = await gm.Actor.create({ type: "character", name: "Nobody" });
    await gm.user.click(await gm.user.openSheet(empty), "Accept as it is");
    expect(empty.system.tally.development).toBe(6);
  });
});
