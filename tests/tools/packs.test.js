import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildPacks, readPack } from "../../tools/packs.js";
import { documentId } from "../../tools/packs/documents.js";
import { scratch } from "./scratch.js";

const TYPES = { skills: "Item", cast: "Actor", rules: "JournalEntry", tables: "RollTable", start: "Adventure" };

const PROJECT = {
  "system.json": JSON.stringify({
    id: "demo",
    version: "1.2.3",
    compatibility: { minimum: "13.347" },
    documentTypes: { Actor: { npc: {} }, Item: { skill: {}, goal: {} } },
    packs: Object.entries(TYPES).map(([name, type]) => ({ name, type, path: `packs/${name}` })),
  }),
  "packs/skills/modern.yml": `
defaults: { type: skill, folder: [Skills, Modern], system: { level: 1 } }
documents:
  - { key: driving, name: Driving, system: { description: "See @Link[rules/basics/drama-points]{Drama}." } }
  - { key: hacking, name: Hacking, _id: demoHacking00000 }`,
  "packs/cast/deep/guard.yaml": `
key: guard
name: Guard
type: npc
items:
  - skills/hacking
  - { from: skills/driving, system: { level: 3 } }
  - { name: Go Home, type: goal, effects: [{ name: Tired }] }`,
  "packs/rules/basics.yml": `
- key: basics
  name: Basics
  pages:
    - { key: rolling, name: How to Roll, text: "<p>Ask @Link[cast/guard].</p>" }
    - { name: Drama Points, text: <p>Spend them.</p> }`,
  "packs/tables/weather.yml": "{ key: weather, name: Weather, results: [Fog, { description: Sun, weight: 3 }, Rain] }",
  "packs/start/night.yml": `
key: night
name: First Night
description: "Meet @Link[cast/guard]."
actors: [{ from: cast/guard, folder: [First Night, Foes] }]
items: [skills/hacking]
journal:
  - key: opening
    name: Opening
    pages: [{ name: Arrival, text: "@Link[cast/guard] @Link[rules/basics] @Link[start/opening/arrival]" }]`,
};

async function built(changes) {
  const root = scratch({ ...PROJECT, ...changes });
  await buildPacks(root);
  return root;
}

async function documents(pack) {
  const entries = await readPack(join(await built(), "dist/packs", pack));
  return Object.fromEntries(entries.map((entry) => [entry.name, entry]));
}

const uuid = (ref) => `Compendium.demo.${ref.split("/")[0]}.${TYPES[ref.split("/")[0]]}.${documentId(ref)}`;

test("the id of a key never changes", () => {
  expect(documentId("skills/driving")).toBe("8Zg0HDdgdxOsfpGg");
});

test("documents get their ids, defaults, version stamp and nested folders", async () => {
  const { Driving, Hacking, Skills, Modern, ...others } = await documents("skills");
  expect(others).toEqual({});
  expect(Driving).toMatchObject({ _id: documentId("skills/driving"), type: "skill", system: { level: 1 } });
  expect(Driving).not.toHaveProperty("key");
  expect(Driving._stats).toEqual({ coreVersion: "13.347", systemId: "demo", systemVersion: "1.2.3" });
  expect(Hacking._id).toBe("demoHacking00000");
  expect([Driving, Hacking, Modern, Skills].map(({ folder }) => folder)).toEqual([
    Modern._id,
    Modern._id,
    Skills._id,
    null,
  ]);
  expect(Modern).toMatchObject({ type: "Item", _key: `!folders!${Modern._id}` });
});

test("an actor's items are copied from packs with changes, or written in place", async () => {
  const [hacking, driving, goal] = (await documents("cast")).Guard.items;
  expect(hacking._stats.compendiumSource).toBe("Compendium.demo.skills.Item.demoHacking00000");
  expect(driving).toMatchObject({ _id: documentId("cast/guard/driving"), system: { level: 3 } });
  expect(driving).not.toHaveProperty("folder");
  const page = `${uuid("rules/basics")}.JournalEntryPage.${documentId("rules/basics/drama-points")}`;
  expect(driving.system.description).toBe(`See @UUID[${page}]{Drama}.`);
  expect(goal.effects).toMatchObject([{ name: "Tired", _stats: { coreVersion: "13.347" } }]);
});

test("pages keep their order, and a link with no label shows its target's name", async () => {
  const [first, second] = (await documents("rules")).Basics.pages;
  expect(first.text).toEqual({ content: `<p>Ask @UUID[${uuid("cast/guard")}]{Guard}.</p>`, format: 1 });
  expect(first.sort).toBeLessThan(second.sort);
});

test("a table's ranges and formula follow from its weights", async () => {
  const { formula, results } = (await documents("tables")).Weather;
  expect(formula).toBe("1d5");
  expect(results.map(({ description, range }) => `${description} ${range.join("-")}`)).toEqual([
    "Fog 1-1",
    "Sun 2-4",
    "Rain 5-5",
  ]);
});

test("an adventure holds its documents, filed, and links them to each other in the world", async () => {
  const adventure = (await documents("start"))["First Night"];
  const { actors, items, journal, folders } = adventure;
  expect([actors[0]._id, items[0]._id]).toEqual([documentId("cast/guard"), "demoHacking00000"]);
  expect(actors[0].items).toHaveLength(3);
  expect(JSON.stringify(actors)).not.toContain("_key");
  expect(folders.find(({ _id }) => _id === actors[0].folder)).toMatchObject({ name: "Foes", type: "Actor" });
  expect(folders.find(({ _id }) => _id === items[0].folder)).toMatchObject({ name: "First Night", type: "Item" });
  const [page] = journal[0].pages;
  expect(page.text.content.split(" ")).toEqual([
    `@UUID[Actor.${actors[0]._id}]{Guard}`,
    `@UUID[${uuid("rules/basics")}]{Basics}`,
    `@UUID[JournalEntry.${journal[0]._id}.JournalEntryPage.${page._id}]{Arrival}`,
  ]);
  expect(adventure.description).toBe(`Meet @UUID[${uuid("cast/guard")}]{Guard}.`);
});

test("two builds give the same bytes, with no lock or log files", async () => {
  const [first, second] = [await built(), await built()].map((root) => {
    const folder = join(root, "dist/packs/cast");
    return Object.fromEntries(readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), "hex")]));
  });
  expect(first).toEqual(second);
  expect(Object.keys(first).join(" ")).toMatch(/^\d+\.ldb CURRENT MANIFEST-\d+$/);
});

test.each([
  ["skills", "{ key: a, name: 'A @Link[rules/nope]', type: skill }", "bad.yml: a: dead link @Link[rules/nope]"],
  ["skills", "{ key: a, name: 'A @Link[rules/basics/nope]', type: skill }", "dead link"],
  ["skills", "{ key: a, name: 'A @link(rules/basics)', type: skill }", "write links as"],
  ["skills", "{ key: driving, name: A, type: skill }", "already used in packs/skills/bad.yml"],
  ["skills", "{ name: Archery, type: skill }", "bad.yml: Archery: a key must be"],
  ["skills", "{ key: a, type: skill }", "no name"],
  ["skills", "{ key: a, name: A, type: spell }", "the Item types are skill, goal"],
  ["skills", "{ key: a, name: A, type: skill, _id: short }", "not 16 letters and digits"],
  [
    "skills",
    "{ key: a, name: A, type: skill, _id: demoHacking00000 }",
    'hacking: the _id "demoHacking00000" is used twice',
  ],
  ["skills", "key: [", "packs/skills/bad.yml: "],
  ["cast", "{ key: a, name: A, type: npc, items: [rules/basics] }", 'no Item "rules/basics" to copy'],
  ["cast", "{ key: a, name: A, type: npc, items: [skills/driving, skills/driving] }", "used twice"],
  ["start", "{ key: a, name: A, actors: [cast/guard, cast/guard] }", "included twice"],
  ["stray", "{ key: a, name: A }", "packs/stray is not among the packs"],
])("in %s, %s fails the build", async (pack, text, message) => {
  await expect(built({ [`packs/${pack}/bad.yml`]: text })).rejects.toThrow(message);
});
