// Blocks in other people's styles. " / " stands for a new line.
import { describe, expect, test } from "vitest";
import { needsAnswer } from "./questions";
import { readBlocks } from "./read";
import { writeBlock } from "./write";

const read = (text: string, lineEnd = "\n") => {
  const { blocks, questions } = readBlocks(text.replaceAll(" / ", lineEnd));
  return { blocks, questions, problems: questions.filter(needsAnswer) };
};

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
  ["Skills: Sword 4, and Law 2.", SWORD_LAW],
  ["Skills: / - Sword 4 - rapier, duels in the rain", "Skills: Sword 4 (rapier, duels in the rain)"],
  ["SKILLS / Sword.....4 / Law ... 2", SWORD_LAW],
  ["Skills: Sword 4, [Law](https://example.com/law) 2", SWORD_LAW],
  ['traits: ["Quick", "Nosy"] / skills: [Sword 4, Law 2]', QUICK],
  ["Traits: 1) Quick 2) Nosy / Skills: 1. Sword 4, 2. Law 2", QUICK],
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
  // From a word processor.
  ["Skills: / •\tSword 4 / o\trapier / o\tduels / •\tLaw 2", RAPIER],
  ["Traits: / a)\tQuick / b)\tNosy / Skills: / \uf0a7\tSword 4 / \uf0a7\tLaw 2", QUICK],
  ["Skill\tLevel\tSpecialties / Sword\t4\trapier, duels / Law\t2\t", RAPIER],
  ["Traits\tQuick\tNosy / Skills: / Sword 4\tLaw 2", QUICK],
  ["Traits:\vQuick\vNosy\fSkills: Sword 4, Law 2", QUICK],
  ["Concept / Burglar / Traits / Quick", "Concept: Burglar / Traits: Quick"],
  ["Skills: Sword 4 \\(rapier, duels\\)\\ / Skills: Law 2", RAPIER],
  // From a PDF.
  ["Skills: Ri\ufb02e 3, Burg\u00adlary 2, \u202aLaw\u202c 1", "Skills: Rifle 3; Burglary 2; Law 1"],
  ["Connections: Old\tTobin\t2", "Connections: Old Tobin 2"],
  ["Description: Raised by / Captain Flint. / Skills: Law 2", "Skills: Law 2 / Description: Raised by Captain Flint."],
  // From a chat, a forum or a phone.
  ["[9:14 PM] Dave: Traits: Quick, Nosy / :crossed_swords: Skills: Sword 4, Law 2 (edited)", QUICK],
  ["[h2]Traits[/h2] / [li]Quick[/li] / [li]Nosy[/li] / [spoiler]Skills: Sword 4, Law 2[/spoiler]", QUICK],
  ["Traits: / 🔹 Quick / ✓ Nosy / ⚔️ Skills: Sword → 4, Law- 2", QUICK],
  ["Traits: / - Quick / - Nosy / - Skills: Sword 4, Law 2", QUICK],
  ["Traits: * Quick * Nosy / 10 points of Skills: Sword 4, Law 2", QUICK],
  ["Trait 1: Quick / Trait #2: Nosy / Skills: Sword 4, Law 2", QUICK],
  ["Traits quick, nosy / Skills sword 4", "Traits: quick; nosy / Skills: sword 4"],
  ["Traits: Quick, Nosy; / Skills: Sword 4, Law; / Ride 2", "Traits: Quick; Nosy / Skills: Sword 4; Law; Ride 2"],
  ["| Traits | Quick | Nosy | / | Skills | Sword 4 | Law 2 |", QUICK],
  ["Concept: Spy  Player: Dave", 'Concept: Spy / Description: "Player: Dave"'],
  ["Traits: Quick, Nosy and Tall", "Traits: Quick; Nosy; Tall"],
  ["Skills: Sword - rapier, Lore: Dragons", 'Skills: Sword (rapier); "Lore: Dragons"'],
  ["Connections: / - Tobin - my fence, a crook 2", 'Connections: "Tobin - my fence, a crook" 2'],
  ['Stuff: Colt 45 1, "Glock 17", Arrows: 20', 'Stuff: "Colt 45" 1; "Glock 17"; "Arrows" 20'],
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
  ["1. Ada / Skills: Sword 4 / 2. Bob / Traits: Slow", TWO],
  ["- Ada /   - Skills: Sword 4 / - Bob /   - Traits: Slow", TWO],
  ["🗡️ Ada / Skills: Sword 4 / 🏹 Bob / Traits: Slow", TWO],
  ["Name: / Ada / Skills: Sword 4 / Name\tBob / Traits\tSlow", TWO],
  ["Name\tTraits\tSkills / Ada\t\tSword 4 / Bob\tSlow\t", TWO],
  ["| Name | Dice | Skills | / |---|---|---| / | Thug | 3 | Club 2 |", THUG],
  ["Name\tThug\tDice\t3 / Skills\tClub 2", THUG],
  ["Thug (3 dice) / Skills: Club 2", THUG],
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
    ["Skills: / Sword 4 / Total: 4", "total", "Total: 4"],
    ["Traits: Quick / Skills & Feats: Sword 4", "heading", "Skills & Feats: Sword 4"],
    ["Traits: / Quick / Skils / Sword 4", "unclear", "Sword 4"],
    ["Skills: Climb 3d6", "level", "Climb 3d6"],
    ["Skills: Sword-4", "named", "Sword-4"],
    ["Skills: Sword four", "named", "Sword four"],
    ["Skills: Sword ●●●○○", "level", "Sword ●●●○○"],
    ["Stuff: 2 Daggers", "named", "2 Daggers"],
    ["Feats: Luck 2/3", "level", "Luck 2/3"],
    ["Traits: ~~Shy~~", "struck", "~~Shy~~"],
    ["Skills: Sword 4, Law 1, sword 2", "again", "sword 2"],
    ["Goals: Get rich / Notes / She hates cats / Page 12", "total", "Page 12"],
    ["Goals: / - Get rich / She hates cats", "line", "She hates cats"],
    ["Skills / Sword 4 / Page 12 / Law 2", "total", "Page 12"],
    ["## Habits / Bites her nails. / ## Skills / Sword 4", "heading", "Habits"],
    ["Traits: Quick / Nosy / Skills: Sword 4", "line", "Nosy"],
    ["Skills / Sword 4 / Bob / Traits: Slow", "unclear", "Bob"],
    ["Skills: / - Combat /   - Sword 4", "unclear", "Sword 4"],
    ["Skills: Sword 4, Law / Ride 2", "wrap", "Ride 2"],
    ["Traits: Quick / tell me if thats ok", "wrap", "tell me if thats ok"],
    ["Feats: Rage 1 - hurts for 2", "number", "Rage 1 - hurts for 2"],
    ["Stuff: Colt 45, Winchester 1873", "named", "Colt 45", "Winchester 1873"],
    ["Skills: / - Sword 4 / - Bob / Traits: Slow / Skills: Club 2", "unclear", "Bob"],
    ["Skills: / Sword\t4\tLaw\t2", "number", "Sword: 4 (Law, 2)"],
    ["Skills: Bur- / glary 4", "wrap", "glary 4"],
  ])("“%s” needs an answer", (body, cause, ...texts) => {
    const { blocks, problems } = read(`Ada / ${body}`, lineEnd);
    expect(problems).toMatchObject(texts.map((text) => ({ cause, text })));
    expect(blocks.map(({ name }) => name)).toEqual(["Ada"]);
  });
});

test.each(["**Ada**", "Ada"])("a plain name right under %s is not guessed at", (name) => {
  expect(read(`${name} / Burglar / Traits: Quick`).problems).toMatchObject([
    { line: 2, cause: "concept", text: "Burglar" },
  ]);
});

test("a title, and a line that is joined on a guess, are pointed out", () => {
  expect(read("The Docks /  / Ada / Skills: Sword 4, Burglary 3, Fast / Talk 2").questions).toMatchObject([
    { line: 1, cause: "title", text: "The Docks" },
    { line: 5, cause: "wrap", text: "Talk 2" },
  ]);
});

test.each([
  ["Feats: Rage - gets angry", "Rage", "gets angry"],
  ["Traits: / - Nosy: opens every door, always", "Nosy", "opens every door, always"],
  ["Connections: Mags 1 (my landlady)", "Mags", "my landlady"],
])("“%s” is a name and a note", (list, name, note) => {
  expect(read(`Ada / ${list}`).blocks[0]?.items).toMatchObject([{ name, note }]);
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
  expect(readBlocks(writeBlock(bob)).blocks).toMatchObject([{ ...bob, values: { type: "character" } }]);
});
