import { expect, test } from "vitest";
import { item, mara, openLife, openTool } from "../life.js";
import { onBothCores } from "../party.js";

const TWO = "Ada\nSkills: Sword 4 (duels, feints), Law 1\n\nThug\nDice: 4\n";
const shape = ({ items }) =>
  items.map(({ name, type, system: { description: _html, gmNotes: _notes, ...rest } }) => ({ name, type, ...rest }));

onBothCores("characters as text", (core) => {
  test("every sample character and NPC round-trips, in one write", async () => {
    const { gm, table } = await openLife(core);
    const harrow = gm.actor("Captain Harrow");
    const orders = { usualSkill: harrow.items.getName("Sabre").id, standingBurn: "defense-attack", quitsAt: 2 };
    await harrow.update({ system: { ...orders, track: "cinematic" } });
    const originals = gm.game.actors.filter(({ type }) => type === "character" || type === "npc");
    const texts = await Promise.all(originals.map((actor) => gm.game.fortune.exportCharacter(actor)));
    table.stats.reset();
    const copies = await gm.game.fortune.importCharacters(texts.join("\n"));
    expect(table.stats.writes).toBe(1);
    expect(await Promise.all(copies.map((actor) => gm.game.fortune.exportCharacter(actor)))).toEqual([...texts]);
    expect(copies.map(shape)).toEqual(originals.map(shape));
    const copy = copies.find(({ name }) => name === harrow.name);
    expect(copy.system).toMatchObject({ ...orders, usualSkill: copy.items.getName("Sabre").id, dice: 4 });
  });

  test("an imported character is finished, and is granted nothing, unless its text says otherwise", async () => {
    const { gm } = await openLife(core);
    const text = "Name: A\nName: B\nCreation: unfinished\nName: C\nDevelopment Points: 3\nCreation Points: 2";
    const actors = await gm.game.fortune.importCharacters(text);
    expect(actors.map(({ system: { tally } }) => [tally.finished, tally.development, tally.waived])).toEqual([
      [true, 0, 0],
      [false, 0, 0],
      [true, 3, 2],
    ]);
  });

  test("words after an item's level become its description, as text", async () => {
    const { gm } = await openLife(core);
    const [ada] = await gm.game.fortune.importCharacters("Ada\nFeats:\n- Feint 2 - fool <one> enemy");
    expect(ada.items.getName("Feint").system).toMatchObject({ level: 2, description: "<p>fool &lt;one&gt; enemy</p>" });
  });

  test("the window previews, names what it cannot read, and creates", async () => {
    const { gm } = await openLife(core);
    await gm.user.click(await gm.user.tab("Actors"), "Import from text");
    const window = gm.user.window("Import from text");
    await gm.user.type(window, "Stat blocks", `${TWO}Hit points: 12`);
    expect(gm.user.text(window)).toContain("Line 6: “Hit points: 12” has an unknown heading");
    await gm.user.type(window, "Stat blocks", TWO);
    expect(gm.user.text(window)).toContain("Sword 4 duels, feints");
    await gm.user.check(window, /Leave in creation/);
    await gm.user.click(window, "Create 2 actors");
    expect([gm.actor("Ada").system.tally.finished, gm.actor("Thug").system.dice]).toEqual([false, 4]);
  });

  test("the preview shows all that will be created, and settles each doubt and type at a click", async () => {
    const { gm } = await openLife(core);
    const text = [
      "Name: Father Tom\nDescription: A kindly priest.\nGM Notes: He is the murderer.\nAge: 61",
      "Connections: Martha, my landlady (2)\nSkils: Law 2\n",
      'Dice;Name;Quits at;Faction\n3;"Guard; senior";minor;Watch\n3;Total;;',
    ].join("\n");
    await expect(gm.game.fortune.importCharacters(text)).rejects.toThrow(/doubtful \(3\).*Line 5.*Line 6.*Line 10/);

    await gm.user.click(await gm.user.tab("Actors"), "Import from text");
    const window = gm.user.window("Import from text");
    const group = (name) => window.querySelector(`[aria-label^="${name}"]`);
    await gm.user.type(window, "Stat blocks", text);
    expect(gm.user.text(group("Father Tom"))).toMatch(/priest\.\s*Age: 61\s*GM's notes\s*He is the murderer/);
    expect(gm.user.text(group("Guard; senior"))).toMatch(/3 dice · Quits at: Minor.*Faction: Watch/);
    expect(gm.user.has(window, "Create 2 actors without those lines")).toBe(true);
    await gm.user.click(group("Line 5"), /^2 entries/);
    await gm.user.click(group("Line 6"), "Skills");
    await gm.user.click(group("Line 10"), "Leave out");
    await gm.user.check(group("Father Tom"), "NPC");
    await gm.user.type(window, "Stat blocks", `\n${text}`);
    await gm.user.click(window, "Create 2 actors");

    const tom = gm.actor("Father Tom");
    expect([tom.type, ...tom.items.map(({ name }) => name)]).toEqual(["npc", "Martha", "my landlady", "Law"]);
    expect(tom.system).toMatchObject({
      description: "<p>A kindly priest.</p><p>Age: 61</p>",
      gmNotes: "<p>He is the murderer.</p>",
    });
    expect(gm.actor("Guard; senior").system).toMatchObject({ dice: 3, quitsAt: 2 });
    expect(gm.game.actors.getName("Total")).toBeUndefined();
  });

  test("a shared ship or hideout is imported for all players to own, and round-trips", async () => {
    const { gm, player1, table } = await openLife(core, "player1");
    const lists = "Damage Track: custom\nTraits: Leaky\nSkills: Sailing 2 (storms)\nStuff: Cannon 2\n";
    const text = ["ship", "Hideout", "shared"].map((type) => `Name: Heron\nType: ${type}\n${lists}`).join("\n");
    const actors = await gm.game.fortune.importCharacters(text);
    await table.settle();
    expect(actors.map(({ id }) => player1.game.actors.get(id)).map(({ type, isOwner }) => [type, isOwner])).toEqual(
      Array(3).fill(["shared", true]),
    );
    expect(await player1.game.fortune.exportCharacter(player1.actor("Heron"))).toBe(
      `Name: Heron\nType: Shared\n${lists}`,
    );
    await expect(gm.game.fortune.importCharacters(`${text}Goals: Float`)).rejects.toThrow(
      "“Goals: Float” does not apply",
    );
  });

  test("bad input creates nothing and says why", async () => {
    const { gm, player1, table } = await openLife(core, "player1");
    const cases = [
      [`${TWO}Skils: Club 2`, "Line 6: “Skils: Club 2”"],
      ["é".repeat(500_001), "over 1 MB"],
      ["N\0a\0m\0e\0", "UTF-8"],
      [" \n", "no stat block"],
      [42, "as text"],
    ];
    for (const [text, message] of cases) await expect(gm.game.fortune.importCharacters(text)).rejects.toThrow(message);
    await expect(player1.game.fortune.importCharacters(TWO)).rejects.toThrow("permission");
    expect(player1.user.has(await player1.user.tab("Actors"), "Import from text")).toBe(false);
    expect(table.stats.writes).toBe(0);
  });

  test("an export holds no GM's note or secret, and Limited permission gets none", async () => {
    const { gm, player1 } = await openLife(core, "player1");
    const description = '<p>Known.</p><section class="secret" id="s"><p>A changeling.</p></section>';
    await mara(gm).update({ system: { description, gmNotes: "<p>Doomed.</p>" } });
    await item(gm, "The Lamplighters").update({ system: { gmNotes: "<p>Traitors.</p>" } });
    await player1.user.click(await player1.user.openSheet(mara(player1)), "Export as text");
    await player1.user.click(player1.user.window("Mara Quill as text"), "Save as a file");
    const [{ data, filename }] = player1.window.savedFiles;
    expect(filename).toBe("Mara Quill.txt");
    expect(data).toContain("Description: Known.");
    expect(data).not.toMatch(/changeling|Doomed|Traitors/);
    await expect(player1.game.fortune.exportCharacter(player1.actor("Captain Harrow"))).rejects.toThrow("may not see");
  });

  test("the GM's table opens the import too", async () => {
    const { gm } = await openLife(core);
    expect(gm.user.has(await openTool(gm, "Import", "Import from text"), "Stat blocks")).toBe(true);
  });
});
