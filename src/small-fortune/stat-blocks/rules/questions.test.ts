// Text as GMs write it: what is read at once, and what is asked. " / " stands for a new line.
import { describe, expect, test } from "vitest";
import { needsAnswer } from "./questions";
import { readBlocks, type ReadBlock } from "./read";
import { writeBlock } from "./write";

const read = (text: string, answers?: Map<string, string>) => readBlocks(text.replaceAll(" / ", "\n"), answers);

/** Blocks as they would be exported, followed by the GM's notes. */
const summary = (blocks: ReadBlock[]) =>
  blocks
    .flatMap((block) => [...writeBlock(block).trim().split("\n"), ...block.gmNotes.map((note) => `GM: ${note}`)])
    .filter((line) => line !== "Type: Character")
    .join(" / ")
    .replaceAll("Name: ", "");

function expectRead(text: string, expected: string) {
  const { blocks, questions } = read(text);
  expect(questions.filter(needsAnswer)).toEqual([]);
  expect(summary(blocks)).toBe(expected);
}

const npc = (name: string, dice: number) => `${name} / Type: NPC / Dice: ${dice}`;
const GUARD_WOLF = `${npc("Guard", 3)} / ${npc("Wolf", 4)}`;

describe("secrets stay out of the description", () => {
  test.each([
    " / GM Notes: He is the murderer.",
    " / Secret: He is the murderer.",
    " /  / **GM’s notes** / He is the murderer.",
    " / ### Secrets / - He is the murderer.",
    " / DM only - He is the murderer.",
    " / GM Notes (do not share): He is the / murderer.",
    " Secret: He is the murderer.",
    " (GM: He is the murderer.)",
    " [secret: He is the murderer.]",
  ])("“%s”", (secret) => {
    const text = `Name: Tom / Description: A kindly priest.${secret}`;
    expectRead(text, "Tom / Description: A kindly priest. / GM: He is the murderer.");
  });

  test.each([
    "Connections: Martha 2 (secret: a spy), Bob 1",
    "Connections: / - Martha 2 /   - Secret: a spy / - Bob 1",
    "Connections: / - Martha 2. Secret: a spy / - Bob 1",
  ])("and out of items: “%s”", (list) => {
    expectRead(`Name: Tom / ${list}`, "Tom / Connections: Martha 2; Bob 1 / GM: a spy");
    expect(JSON.stringify(read(`Name: Tom / ${list}`).blocks[0]?.items)).not.toContain("spy");
  });

  test("what is nested under the GM's notes stays there, whatever its heading", () => {
    expectRead(
      "Name: Tom / Secrets: / - Appearance: a false beard / Skills: Law 1",
      "Tom / Skills: Law 1 / GM: Appearance: a false beard",
    );
  });

  test.each(["Twist: a spy", "Notes (GM only): a spy", "## The truth / a spy"])("“%s” is kept back", (line) => {
    const { blocks, questions } = read(`# Tom / Description: A priest. / ${line} / He has a knife.`);
    expect(questions.filter(needsAnswer)).toMatchObject([{ line: 3, cause: "heading" }]);
    expect(blocks[0]?.description).toEqual(["A priest."]);
    expect(blocks[0]?.gmNotes.join(" ")).toMatch(/a spy.*knife/);
  });
});

test.each([
  ["Guard (3 dice) / Wolf (4 dice)", GUARD_WOLF],
  ["Guard (3 dice) /  / Wolf (4 dice)", GUARD_WOLF],
  ["- Guard (3 dice) / - Wolf: 4d6", GUARD_WOLF],
  ["Guard (3 dice), Wolf (4 dice)", GUARD_WOLF],
  ["Name: Ada / Guard (3 dice) / Wolf (4 dice)", `Ada / ${GUARD_WOLF}`],
  ["Name: Ada / Skills: Law 1 / Guard (3 dice) / Wolf (4 dice)", `Ada / Skills: Law 1 / ${GUARD_WOLF}`],
  ["Name: Ada / Skills: / - Law 1 /  / Guard (3 dice) / Wolf (4 dice)", `Ada / Skills: Law 1 / ${GUARD_WOLF}`],
  ["Name: Ada / Description: Tall. / Guard (3 dice) / Wolf (4 dice)", `Ada / Description: Tall. / ${GUARD_WOLF}`],
  ["Name: Wolf (4 dice)", npc("Wolf", 4)],
  ["Goblin archer: 3 dice, Bow 2", `${npc("Goblin archer", 3)} / Skills: Bow 2`],
  ["Guard (3 dice, Bow 2) / Wolf [4 dice]", `${npc("Guard", 3)} / Skills: Bow 2 / ${npc("Wolf", 4)}`],
  ["Monster,Dice / Guard,3 / Wolf,4", GUARD_WOLF],
  ["Guard (3 dice) - bored", "Guard / Type: NPC / Concept: bored / Dice: 3"],
  ["Ada / Stuff: Horse 2 (autonomous)", "Ada / Stuff: Horse 2 (acting alone)"],
  ["Ada / Skills: 4 Fencing, Sword 4 dice, Riding II", "Ada / Skills: Fencing 4; Sword 4; Riding 2"],
  ["Ada / Skills: / 4 Fencing (epee) / Riding II", "Ada / Skills: Fencing 4 (epee); Riding 2"],
  ["Ada / Skills: / - Sword 4 dice / - Bow (2 dice)", "Ada / Skills: Sword 4; Bow 2"],
  ["Ada / Skills: / Sword: 4 / Contacts: 2", "Ada / Skills: Sword 4; Contacts 2"],
  ["Ada / Feats: / - Total Recall 2", "Ada / Feats: Total Recall 2"],
  [
    "Ada / Stuff: 50 feet of rope / Connections: Henry IV",
    'Ada / Stuff: "50 feet of rope" 1 / Connections: Henry IV 1',
  ],
  [
    "Ada / Player: Dave / Age: 34 / Equipment: Rope 1 / Contacts: Mags 2 / Notes: Tall.",
    'Ada / Stuff: Rope 1 / Connections: Mags 2 / Description: "Player: Dave" / Description: "Age: 34" / Description: Tall.',
  ],
])("“%s” is read", expectRead);

describe("a spreadsheet", () => {
  const ROWS = [
    ["Dice", "Faction", "Name", "Skills", "Notes"],
    ["3", "Watch", "Guard, senior", "Sword 2, Law 1", 'Says "halt".\nSleeps.'],
    ["4", "", "Wolf", "", ""],
  ];
  const sheet = (delimiter: string, rows = ROWS) =>
    rows.map((row) => row.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter)).join("\r\n");
  const GUARD = `${npc("Guard, senior", 3)} / Skills: Sword 2; Law 1 / Description: Says "halt". / Description: Sleeps.`;

  test.each([",", ";", "\t"])("divided by “%s” has an actor in each row", (delimiter) => {
    const expected = `${GUARD} / GM: Faction: Watch / ${npc("Wolf", 4)}`;
    expectRead(`\ufeff${sheet(delimiter)}`, expected);
    expectRead(
      `Cast of chapter 2${delimiter} /  / ${sheet(
        delimiter,
        ROWS.map((row) => row.toReversed()),
      )}`,
      expected,
    );
  });

  test("may have blocks and other tables around it", () => {
    expectRead("Name: Ada / Name,Dice / Guard,3 / Dice;Name / 4;Wolf / Name: Bob", `Ada / ${GUARD_WOLF} / Bob`);
  });

  test.each([
    ["Total,7", "total"],
    ["TOTAL (2 NPCs):,7", "total"],
    [",7", "nameless"],
    ["Bear,5,a note", "cells"],
    ['"Bear,5', "cells"],
    ["Source: my notebook,", "row"],
  ])("asks about the row “%s”", (row, cause) => {
    const { blocks, questions } = read(`Name,Dice / Guard,3 / ${row} / Wolf,4`);
    expect(questions.filter(needsAnswer)).toMatchObject([{ line: 3, cause }]);
    expect(summary(blocks)).toBe(GUARD_WOLF);
  });
});

test.each([
  [
    "Connections: Martha, my landlady (2)",
    'Connections: "Martha, my landlady" 2',
    "two",
    "Connections: Martha 1; my landlady 2",
  ],
  ["Goals: Find Tobin, who vanished", 'Goals: "Find Tobin, who vanished"', "two", "Goals: Find Tobin; who vanished"],
  [
    "Traits: Afraid of heights, spiders",
    "Traits: Afraid of heights; spiders",
    "one",
    'Traits: "Afraid of heights, spiders"',
  ],
  ["Traits: Honest - to a fault", "Traits: Honest", "whole", 'Traits: "Honest - to a fault"'],
  ["Traits: Quick/Nosy/Tall", "Traits: Quick; Nosy; Tall", "whole", 'Traits: "Quick/Nosy/Tall"'],
  ["Connections: Precinct 9", "Connections: Precinct 9", "whole", "Connections: Precinct 9 1"],
  ["Stuff: Colt 45", "Stuff: Colt 45 1", "item", 'Stuff: "Colt" 45'],
  ["Skills: Sword 4 and Law 2", "Skills: Sword 4; Law 2", "item", 'Skills: "Sword 4 and Law" 2'],
  ["Skills: Sword 4/Law 2", "Skills: Sword 4; Law 2", "item", 'Skills: "Sword 4/Law" 2'],
  ["Feats: Heave 2 (sometimes, constant)", "Feats: Heave 2 (constant)", "skip", ""],
  ["Skills: Law 1, Fast / Talk 2", "Skills: Law 1; Fast Talk 2", "entry", "Skills: Law 1; Fast 1; Talk 2"],
  ["Skils: Sword 4 / Law 2", "GM: Skils: Sword 4 / GM: Law 2", "skill", "Skills: Sword 4; Law 2"],
  ["Skills: / Law 1 / Wolf (4 dice)", `Skills: Law 1 / ${npc("Wolf", 4)}`, "entry", "Skills: Law 1; Wolf 4"],
  ["Description: [GM only] A spy.", "GM: [GM only] A spy.", "description", 'Description: "\\u005bGM only] A spy."'],
  ["Name,Dice / Bob,n/a", "Bob / Type: NPC", "character", "Bob"],
  ["Name,Bow / Bob,2", "Bob / GM: Bow: 2", "skill", "Bob / Skills: Bow 2"],
])("“%s” has two readings", (body, first, kind, second) => {
  const { blocks, questions } = read(`Name: Ada / ${body}`);
  expect(summary(blocks)).toBe(`Ada / ${first}`);
  expect(questions).toHaveLength(1);
  // An answer holds when the lines move.
  const answered = read(` / Name: Ada / ${body}`, new Map(questions.map(({ id }) => [id, kind])));
  expect(summary(answered.blocks)).toBe(second ? `Ada / ${second}` : "Ada");
  expect(answered.questions.filter(needsAnswer)).toEqual([]);
});
