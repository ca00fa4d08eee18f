// Blocks in other people's styles. " / " stands for a new line.
import { describe, expect, test } from "vitest";
import { readBlocks } from "./read";
import { writeBlock } from "./write";

const read = (text: string, lineEnd = "\n") => readBlocks(text.replaceAll(" / ", lineEnd));

const SWORD_LAW = "Skills: Sword 4; Law 2";
const QUICK = `Traits: Quick; Nosy / ${SWORD_LAW}`;
const RAPIER = "Skills: Sword 4 (rapier, duels); Law 2";

/** What follows the name, and the same as it is exported. */
const BODIES = [
  ["Skills: / - Sword 4 - rapier, duels / - Law 2", RAPIER],
  ["Skills: / Sword 4: rapier, duels / Law 2", RAPIER],
  ["Skills: / - Sword (4): rapier, duels / - Law (2)", RAPIER],
  ["Skills: Sword 4 — rapier, duels, Law 2", RAPIER],
  ["Skills: / - Sword 4 /   - rapier /   - duels / - Law 2", RAPIER],
  ["Skills / Sword 4 / Specialties: rapier, duels / Law 2", RAPIER],
  ["Skills: Sword 4 (specialties: rapier, duels), Law 2", RAPIER],
  ["Skills: Sword 4 (rapier, / duels), Law 2", RAPIER],
  ["Skills: Sword 4 / (rapier, duels), Law 2", RAPIER],
  ["| Skill | Level | Specialties | / |---|---|---| / | Sword | 4 | rapier, duels | / | Law | 2 | |", RAPIER],
  ["Feats: / - Rage 2 - involuntary", "Feats: Rage 2 (involuntary)"],
  ["Skills: Sword 4 | Law 2", SWORD_LAW],
  ["Skills: Sword 4 and Law 2", SWORD_LAW],
  ["Skills: Sword 4, and Law 2.", SWORD_LAW],
  ["Skills: Sword 4. Law 2.", SWORD_LAW],
  ["Skills: / - Sword 4 - rapier, duels in the rain", "Skills: Sword 4 (rapier, duels in the rain)"],
  ["Skills: Sword 4/Law 2", SWORD_LAW],
  ["SKILLS / Sword.....4 / Law ... 2", SWORD_LAW],
  ["Skills: Sword 4, [Law](https://example.com/law) 2", SWORD_LAW],
  ['traits: ["Quick", "Nosy"] / skills: [Sword 4, Law 2]', QUICK],
  ["Traits: 1) Quick 2) Nosy / Skills: 1. Sword 4, 2. Law 2", QUICK],
  ["Traits: Quick/Nosy/Tall", "Traits: Quick; Nosy; Tall"],
  ["Traits: Quick - Nosy - Tall", "Traits: Quick; Nosy; Tall"],
  ["Traits: / Hard to talk to / Quick", "Traits: Hard to talk to; Quick"],
  ["Stuff: Rope (50 ft) 1", 'Stuff: "Rope (50 ft)" 1'],
  ["Skills: Sword+4, Law x2", SWORD_LAW],
  ["Skills: Sword (4 pts), Law rank 2", SWORD_LAW],
  ["Skills: *Sword* 4, `Law` 2", SWORD_LAW],
  ["_Skills:_ _Sword_ 4, [i]Law[/i] 2", SWORD_LAW],
  ["Skills: Sword 4, Law / 2", SWORD_LAW],
  ["Skills: Sword 4, Law 2 / Stuff: none / Feats: - / Connections: N/A / Goals: / - TBD", SWORD_LAW],
  ["Traits: Quick, Nosy / Skills (10 points) / Sword 4 / Law 2", QUICK],
  ["Traits (3): Quick, Nosy / Skills: 10 points / Sword 4 / Law 2", QUICK],
  ["Traits = Quick, Nosy / Skills - Sword 4, Law 2", QUICK],
  ["Traits: Quick, Nosy. Skills: Sword 4, Law 2.", QUICK],
  ["Traits: Quick, Nosy\tSkills: Sword 4, Law 2", QUICK],
  ["**Traits** Quick, Nosy / **Skills** Sword 4, Law 2", QUICK],
  ["Traits / ------ / Quick / Nosy / Skills / ------ / Sword 4 / Law 2", QUICK],
  ["--- / Traits: Quick, Nosy / --- / Skills: Sword 4, Law 2", QUICK],
  ["== Traits == / * Quick / * Nosy / == Skills == / * Sword 4 / * Law 2", QUICK],
  ["🎭 Traits: Quick, Nosy / ⚔️ Skills: Sword 4, Law 2", QUICK],
  ["[b]Traits[/b] / [list] / [*]Quick / [*]Nosy / [/list] / [b]Skills:[/b] Sword 4, Law 2", QUICK],
  ["- Traits /   - Quick /   - Nosy / - Skills /   - Sword 4 /   - Law 2", QUICK],
  ["Skills: Sword 4, Fast / Talk 2, Law 1", "Skills: Sword 4; Fast Talk 2; Law 1"],
  ["Goals: Find the man who killed my / father; Buy a boat", "Goals: Find the man who killed my father; Buy a boat"],
  ["Goals: / - [ ] Find out who killed / father / - [ ] Retire.", "Goals: Find out who killed father; Retire"],
  ["## Background / Born at sea. / ## Skills / Sword 4", "Skills: Sword 4 / Description: Born at sea."],
  ["Description: Born at sea and / raised by gulls.", "Description: Born at sea and raised by gulls."],
  ["A burglar of some repute / Traits: Quick", "Concept: A burglar of some repute / Traits: Quick"],
  ["## Concept / Burglar / ## Traits / Quick", "Concept: Burglar / Traits: Quick"],
  ["Concept: One goal: revenge", "Concept: One goal: revenge"],
  ["Skills: Sword: 4, Drama: 2, High Drama: 1", "Skills: Sword 4; Drama 2; High Drama 1"],
  ["Skills: Sword 4 / Drama 12", "Drama: 12 / Skills: Sword 4"],
  ["Stuff: Room 101: 2, AK-47, Stuff Sack 1", "Stuff: Room 101 2; AK-47; Stuff Sack 1"],
  ['Stuff: Knife 1, "Knife" 2', 'Stuff: Knife 1; "Knife" 2'],
].map(([body, clean]) => [`Ada / ${body}`, `Name: Ada / ${clean}`]);

const TWO = "Name: Ada / Skills: Sword 4 / Name: Bob / Traits: Slow";
const THUG = "Name: Thug / Type: NPC / Dice: 3 / Skills: Club 2";

const BLOCKS = [
  [
    "Ada / Skills: Sword 4 / Description: Tall. / Bob / Traits: Slow / Feats: Hit 1",
    "Name: Ada / Skills: Sword 4 / Description: Tall. / Name: Bob / Traits: Slow / Feats: Hit 1",
  ],
  ["***Ada*** / Skills: Sword 4 / >>> Bob / Traits: Slow", TWO],
  ["[b]Ada[/b] / Skills: Sword 4 / [b]Bob[/b] / Traits: Slow", TWO],
  ["Ada / === / Skills: Sword 4 / Bob / === / Traits: Slow", TWO],
  ["Ada: /   Skills: Sword 4 / Name - Bob /   Traits: Slow", TWO],
  ["Ada: /   Skills: Sword 4 / Bob: /   Traits: Slow", TWO],
  ["# Cast / ## Ada / ### Skills / - Sword 4 / # Villains / ## Bob / ### Traits / - Slow", TWO],
  ["``` / Character Name: Ada / Skills: Sword 4 / ``` / ``` / Bob / Traits: Slow / ```", TWO],
  [
    "Ada / *Spy* / Traits: Quick / Bob / A slow old man / Traits: Slow",
    "Name: Ada / Concept: Spy / Traits: Quick / Name: Bob / Concept: A slow old man / Traits: Slow",
  ],
  ["Thug / Dice: 3 / Ada / Skills: Sword 4", "Name: Thug / Dice: 3 / Name: Ada / Skills: Sword 4"],
  ["Name: Thug | Dice: 3 | Skills: Club 2", THUG],
  ["Thug (NPC) — Dice: 3; Skills: Club 2", THUG],
  ["**NPCs** / Thug / Dice 3 / Skills Club 2", THUG],
  ["| Name | Thug | / |---|---| / | Dice | 3 | / | Skills | Club 2 |", THUG],
];

describe.each([
  ["as written", "\n"],
  ["with blank lines", "\n\n"],
])("%s", (_how, lineEnd) => {
  test.each([...BODIES, ...BLOCKS])("“%s”", (text = "", clean = "") => {
    const { blocks, problems } = read(text, lineEnd);
    expect(problems).toEqual([]);
    expect(blocks).toEqual(read(clean).blocks);
    expect(blocks.map(({ name }) => `Name: ${name}`)).toEqual(clean.match(/Name: \w+/g));
  });

  test.each([
    ["Skills: Sword 4 Law 2 Ride 1", "number", "Sword 4 Law 2 Ride 1"],
    ["Skills: Sword 4 rapier", "number", "Sword 4 rapier"],
    ["Skills: Ride (3) horses", "number", "Ride (3) horses"],
    ["Skills: / Sword 4 / Total: 4", "line", "Total: 4"],
    ["Traits: Quick / Skills & Feats: Sword 4", "line", "Skills & Feats: Sword 4"],
    ["Traits: / Quick / Skils / Sword 4", "unclear", "Sword 4"],
    ["Skills: Climb 3d6", "level", "Climb 3d6"],
    ["Skills: Sword-4", "level", "Sword-4"],
    ["Skills: Sword four", "level", "Sword four"],
    ["Skills: Sword ●●●○○", "level", "Sword ●●●○○"],
    ["Stuff: 2 Daggers", "level", "2 Daggers"],
    ["Feats: Luck 2/3", "level", "Luck 2/3"],
    ["Traits: ~~Shy~~", "struck", "~~Shy~~"],
    ["Skills: Sword 4, Law 1, sword 2", "again", "sword 2"],
    ["Goals: Get rich / Notes / She hates cats / Page 12", "line", "Notes", "She hates cats", "Page 12"],
    ["Goals: / - Get rich / She hates cats", "line", "She hates cats"],
    ["Skills / Sword 4 / Page 12 / Law 2", "line", "Page 12"],
    ["## Habits / Bites her nails. / ## Skills / Sword 4", "line", "Habits", "Bites her nails."],
    ["Traits: Quick / Nosy / Skills: Sword 4", "unclear", "Nosy"],
    ["Skills / Sword 4 / Bob / Traits: Slow", "unclear", "Bob"],
    ["Skills: / - Combat /   - Sword 4", "unclear", "Sword 4"],
    ["Skills: Bur- / glary 4", "unclear", "Skills: Bur-", "glary 4"],
  ])("“%s” is named as a problem", (body, code, ...texts) => {
    const { blocks, problems } = read(`Ada / ${body}`, lineEnd);
    expect(problems).toMatchObject(texts.map((text) => ({ code, text })));
    expect(blocks.map(({ name }) => name)).toEqual(["Ada"]);
  });
});

test("a plain name under a bold one is not guessed at", () => {
  expect(read("**Ada** / Burglar / Traits: Quick").problems).toEqual([{ line: 2, code: "unclear", text: "Burglar" }]);
});

test.each([
  "- Feint 2 - fool an enemy, once",
  "- Feint 2 /   - fool an enemy, once",
  "- Feint (2): fool an / enemy, once",
])("the words after the level in “%s” are a note", (entry) => {
  expect(read(`Ada / Feats: / ${entry}`).blocks[0]?.items).toEqual([
    { type: "feat", name: "Feint", system: { level: 2 }, note: "fool an enemy, once" },
  ]);
});

test("a character called “Bob (NPC)” comes back as it was", () => {
  const bob = { name: "Bob (NPC)", values: {}, description: [], items: [] };
  expect(readBlocks(writeBlock(bob)).blocks).toEqual([{ ...bob, values: { type: "character" } }]);
});
