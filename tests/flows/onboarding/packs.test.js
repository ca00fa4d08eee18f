import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { creationGaps } from "../../../src/small-fortune/rules/development/creation.ts";
import { DEFAULT_RULES } from "../../../src/small-fortune/rules/prices.ts";
import { readPack } from "../../../tools/packs.js";
import { onBothCores, openParty } from "../party.js";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const manifest = readJson("dist/system.json");
const withoutKeys = (data) => JSON.parse(JSON.stringify(data, (key, value) => (key === "_key" ? undefined : value)));

/** Each pack's documents as they are stored, before any model has cleaned them. */
const stored = {};
for (const { name, path } of manifest.packs) {
  const entries = await readPack(`dist/${path}`);
  stored[name] = withoutKeys(entries.filter(({ _key }) => !_key.startsWith("!folders!")));
}
const [adventure] = stored.adventure;
const matches = (data, pattern) => [...JSON.stringify(data).matchAll(pattern)].map((match) => match[1]);
const packOf = (client, name) => client.game.packs.get(`small-fortune.${name}`);

test("the packs hold what is promised, with no name twice", () => {
  const sizes = { skills: 96, feats: 64, traits: 64, stuff: 43, connections: 38, goals: 54, pregens: 6, npcs: 12 };
  for (const [name, size] of Object.entries(sizes)) {
    expect(new Set(stored[name].map((each) => each.name)).size, name).toBe(size);
    expect(stored[name].filter(({ system }) => !system.description)).toEqual([]);
  }
});

test("every pack is in one pack folder", () => {
  const within = ({ packs, folders = [] }) => [...packs, ...folders.flatMap(within)];
  expect(manifest.packFolders.flatMap(within).toSorted()).toEqual(Object.keys(stored).toSorted());
});

test("ids are stable, since worlds link to them", () => {
  const idOf = (list, name) => list.find((each) => each.name === name)._id;
  const rules = stored.rules.find(({ name }) => name === "Small Fortune");
  expect([idOf(stored.skills, "Burglary"), idOf(stored.pregens, "Odile Marsh"), idOf(rules.pages, "Drama")])
    .toMatchInlineSnapshot(`
    [
      "vYwZQQ5rwHCiahSh",
      "RFgs31mI4q8B04En",
      "n21UHkmmqKNT7XjQ",
    ]
  `);
});

test("every picture is shipped", () => {
  const paths = new Set(matches(stored, /(?:"(?:img|src|thumb)":|src=\\)"([^"\\]+)/g));
  expect(paths.size).toBeGreaterThan(20);
  expect([...paths].filter((path) => !existsSync(path.replace("systems/small-fortune", "dist")))).toEqual([]);
});

test("every rule term has one page", () => {
  const terms = Object.keys(readJson("dist/lang/en.json")).flatMap(
    (key) => /^SF\.Term\.(\w+)\.hint$/.exec(key)?.[1] ?? [],
  );
  const listed = stored.rules.flatMap(({ pages }) =>
    pages.flatMap(({ flags }) => flags?.["small-fortune"].terms ?? []),
  );
  expect(terms).toContain("drama");
  expect(terms.filter((term) => listed.filter((each) => each === term).length !== 1)).toEqual([]);
});

test("every control that the adventure, the guide and the aid tell someone to use has that label", () => {
  const labels = Object.values(readJson("dist/lang/en.json")).map((text) => text.replace(/ \+?\{\w+\}$/, ""));
  const notLabels = ["Shift+G", "Show Players", "="];
  const texts = [adventure.journal, stored["gm-guide"], stored.rules.find(({ name }) => name === "Player Aid")];
  const named = matches(
    texts,
    /(?:press|click|tick|unfold|under|choose|use|then|with)(?:e?s)?(?: |\\n)<strong>(.*?)</gi,
  );
  expect(named.length).toBeGreaterThan(30);
  expect(
    named.map((name) => name.replaceAll("\\n", " ")).filter((name) => ![...labels, ...notLabels].includes(name)),
  ).toEqual([]);
});

test.each(stored.pregens)("$name is a legal new character, with the starting points spent", ({ items }) => {
  const gaps = creationGaps(items.map(({ type, name, system }) => ({ type, name, ...system })));
  const bought = gaps.filter(({ kind, type, have, need }) => kind === "points" && type !== "goal" && have > need);
  expect(gaps).toEqual(bought);
  expect(bought.reduce((total, { have, need }) => total + have - need, 0)).toBe(DEFAULT_RULES.creationPoints);
});

test("every Skill has the specialties that its level calls for", () => {
  const items = [...stored.skills, ...stored.npcs.flatMap((npc) => npc.items)];
  const gaps = creationGaps(items.map(({ type, name, system }) => ({ type, name, ...system })));
  expect(gaps.filter(({ kind }) => kind === "specialties")).toEqual([]);
});

onBothCores("the compendiums", (core) => {
  test("our models keep every document as it is written", async () => {
    const { gm } = await openParty(core, "gm");
    for (const [name, documents] of Object.entries(stored)) {
      const loaded = await packOf(gm, name).getDocuments();
      expect(loaded).toHaveLength(documents.length);
      for (const data of documents) {
        const document = loaded.find(({ id }) => id === data._id);
        document.validate({ strict: true });
        expect(withoutKeys(document.toObject())).toMatchObject(data);
      }
    }
  });

  test("an imported actor has the token of a new one, with sight and bars, and its own name and portrait", async () => {
    const { gm } = await openParty(core, "gm");
    await (await packOf(gm, "adventure").getDocument(adventure._id)).import();
    const imported = adventure.actors.map(({ _id }) => gm.game.actors.get(_id));
    for (const name of ["pregens", "npcs"])
      for (const { _id } of stored[name])
        imported.push(await gm.game.actors.importFromCompendium(packOf(gm, name), _id));
    const made = {};
    for (const { type, name, img, prototypeToken } of imported) {
      made[type] ??= (await gm.Actor.create({ type, name })).prototypeToken.toObject();
      expect(prototypeToken.toObject(), name).toMatchObject({ ...made[type], name, texture: { src: img } });
    }
    expect(made).toMatchObject({ character: { sight: { enabled: true }, displayBars: 20 }, npc: { displayBars: 20 } });
  });

  test("players see everything but the GM's material", async () => {
    const { player1 } = await openParty(core, "player1");
    const hidden = Object.keys(stored).filter((name) => !packOf(player1, name).visible);
    expect(hidden).toEqual(manifest.packFolders[0].folders.find(({ name }) => name === "For the GM").packs);
  });

  test("no link is dead, and none leads a player to what they may not see", async () => {
    const { gm, player1 } = await openParty(core, "gm", "player1");
    await (await packOf(gm, "adventure").getDocument(adventure._id)).import();
    const linksIn = (name) => matches(stored[name], /@UUID\[([^\]]+)\]/g);
    expect(Object.keys(stored).flatMap(linksIn).length).toBeGreaterThan(50);
    for (const name of Object.keys(stored)) {
      for (const uuid of linksIn(name)) {
        const target = await gm.window.fromUuid(uuid);
        expect(target, uuid).toBeTruthy();
        if (packOf(player1, name).visible) expect(player1.game.packs.get(target.pack).visible, uuid).toBe(true);
      }
    }
  });

  test("every page shows its links as links, and no Markdown", async () => {
    const { gm } = await openParty(core, "gm");
    await (await packOf(gm, "adventure").getDocument(adventure._id)).import();
    const { TextEditor } = gm.foundry.applications.ux;
    for (const { name, text } of [...stored.rules, ...stored["gm-guide"], ...adventure.journal].flatMap(
      ({ pages }) => pages,
    )) {
      const html = await TextEditor.implementation.enrichHTML(text.content);
      const shown = html.replaceAll(/<pre>.*?<\/pre>|<code>.*?<\/code>/gs, "");
      expect(shown, name).not.toMatch(/class="[^"]*broken|<a href="(?!https)/);
      expect(shown.replaceAll(/<[^>]*>/g, ""), name).not.toMatch(/@\w+\[|\*\*|\| ---/);
    }
  });

  test("a term on a sheet opens its page for a player", async () => {
    const { player1 } = await openParty(core, "player1");
    const { user } = player1;
    await user.click(await user.openSheet(player1.actor("Mara Quill")), "Feats");
    expect(user.text(user.window("Small Fortune"))).toContain("A Feat is a signature move");
  });
});
