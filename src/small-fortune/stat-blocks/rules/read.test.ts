import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readEntries } from "./entries/entries";
import type { Block, TextItem } from "./format";
import { needsAnswer } from "./questions";
import { readBlocks } from "./read";
import { writeBlock } from "./write";

const SEEDED = { seed: 5, numRuns: 300 };

const CLEAN = `Name: Mara Quill
Concept: A burglar, mostly
Traits: Light-footed; Reckless
Skills: Burglary 4 (locks, traps); Sword 1
Feats: Red Mist 2 (involuntary)
Stuff: Pip 1 (assisting)
Goals: Buy back the shop; Find Tobin

Name: Thug
Type: NPC
Dice: 3
Skills: Club 2 (heads)
`;

const blocksOf = (text: string) => {
  const { blocks, questions } = readBlocks(text);
  expect(questions.filter(needsAnswer)).toEqual([]);
  return blocks.map(({ id: _id, gmNotes, ...block }) => (gmNotes.length ? { ...block, gmNotes } : block));
};

const asLines = (mark: string) => (text: string) =>
  text.replace(/^(Traits|Skills|Feats|Stuff|Goals): (.*)$/gm, (_all, word: string, list: string) =>
    [`${word}:`, ...list.split("; ").map((entry) => mark + entry)].join("\n"),
  );

const WAYS: Record<string, (text: string) => string> = {
  "CRLF and a byte order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  commas: (text) => text.replaceAll(";", ","),
  "capital headings": (text) => text.replace(/^(Name|Type|Traits|Skills|Stuff):/gm, (word) => word.toUpperCase()),
  "Sword: 4": (text) => text.replace(/(?<!:) (\d)/g, ": $1"),
  "Sword (4)": (text) => text.replace(/(?<!:) (\d)/g, " ($1)"),
  "bold headings": (text) => text.replace(/^(\w+):/gm, "**$1:**"),
  "bold names": (text) => text.replace(/Burglary|Pip/g, "**$&**"),
  "bulleted headings": (text) => text.replace(/^\w/gm, "- $&"),
  "bare names": (text) => text.replaceAll("Name: ", ""),
  "names as Markdown headings": (text) => text.replaceAll("Name: ", "## "),
  "a concept in italics": (text) => text.replace(/Name: (.*)\nConcept: (.*)/, "**$1**\n*$2*"),
  "a title": (text) => `The Docks: session 3\n\n${text}`,
  "rules between": (text) => text.replace("\n\n", "\n---\n"),
  "blank lines": (text) => text.replaceAll("\n", "\n\n"),
  "no blank line": (text) => text.replace("\n\n", "\n"),
  "odd spaces": (text) => text.replaceAll(" ", "\u00a0 ").replace(/^/gm, "\t"),
  "full-width marks": (text) => text.replaceAll(": ", "：").replaceAll("; ", "；").replace("4", "４"),
  "Arabic digits": (text) => text.replace("4", "٤").replace("3", "۳"),
  "new lines": asLines(""),
  dashes: asLines("- "),
  bullets: asLines("• "),
  numbers: asLines("1. "),
};

describe("stat blocks as people write them", () => {
  test("the clean form", () => {
    const [mara, thug] = blocksOf(CLEAN);
    expect(mara?.values).toEqual({ type: "character", concept: "A burglar, mostly" });
    expect(mara?.items).toHaveLength(8);
    expect(thug).toEqual({
      name: "Thug",
      values: { type: "npc", dice: 3 },
      description: [],
      items: [{ type: "skill", name: "Club", system: { level: 2, specialties: ["heads"] } }],
    });
  });

  test.each(Object.entries(WAYS))("%s", (_name, way) => expect(blocksOf(way(CLEAN))).toEqual(blocksOf(CLEAN)));

  test("a layout, a way of naming, a way of giving levels and line ends combine freely", () => {
    const steps = [
      ["Sword: 4", "Sword (4)"],
      ["commas", "new lines", "dashes", "bullets"],
      ["bare names", "names as Markdown headings"],
      ["bold headings", "capital headings"],
      ["a title"],
      ["blank lines", "no blank line", "rules between"],
      ["CRLF and a byte order mark"],
    ].map((names) => fc.constantFrom("", ...names));
    const property = fc.property(fc.tuple(...steps), (names) => {
      const text = names.reduce((so, name) => WAYS[name]?.(so) ?? so, CLEAN);
      expect(blocksOf(text)).toEqual(blocksOf(CLEAN));
    });
    fc.assert(property, SEEDED);
  });

  test.each([
    ["skill", "剣術4（居合、二刀）", "剣術", { level: 4, specialties: ["居合", "二刀"] }],
    ["skill", "Взлом: 2 (замки)", "Взлом", { level: 2, specialties: ["замки"] }],
    ["skill", "Burglary (locks) 2", "Burglary", { level: 2, specialties: ["locks"] }],
    ["skill", "Law", "Law", {}],
    ["connection", "Old Tobin, fence 2", "Old Tobin, fence", { level: 2 }],
    ["connection", "Tobin (fence) 2", "Tobin (fence)", { level: 2 }],
    ["stuff", "AK-47", "AK-47", {}],
    ["stuff", "Room 101 2", "Room 101", { level: 2 }],
    ["feat", "Heave (2, CONSTANT)", "Heave", { level: 2, constant: true }],
    ["goal", "Reach level 5, somehow", "Reach level 5, somehow", {}],
  ])("the %s “%s”", (type, text, name, system) => {
    expect(readEntries({ type, text, single: true, ask: ({ cause }) => expect.fail(cause) })).toEqual([
      { type, name, system },
    ]);
  });

  test.each([
    ["Skils: Sword 4", "heading"],
    ["Skills: Sword 1.5", "level"],
    ["Skills: Sword -1", "level"],
    ["Skills: Sword 9999", "level"],
    ["Skills: Sword 2 (duels", "bracket"],
    ["Skills: 4", "name"],
    ["Dice: many", "value"],
    ["Concept: again", "twice"],
    ["Usual Skill: Axe", "usual"],
    ["She grew up by the river.", "line"],
  ])("“%s” needs an answer", (line, cause) => {
    const { questions, blocks } = readBlocks(`Name: Ada\nConcept: spy\n${line}\nTraits: Calm`);
    expect(questions.filter(needsAnswer)).toMatchObject([{ line: 3, cause }]);
    expect(blocks[0]?.items).toEqual([{ type: "trait", name: "Calm", system: {} }]);
  });

  test.each(["Skils: Sword 4, Axe 2", "Feets: Heave 2", "Luck: 34"])("“%s” is not taken for an entry", (line) => {
    expect(readBlocks(`Name: Ada\nSkills: Law 1\n${line}`).questions).toMatchObject([{ line: 3, cause: "heading" }]);
  });
});

describe("fuzzing", { timeout: 30_000 }, () => {
  const MARKS = Array.from(`,;:()[]"“”'*_\\#-•（）、.`);
  const piece = fc.oneof(
    fc.constantFrom(...MARKS, " ", " ", "2", "**", "Skills", "level", "constant", "(NPC)", "剣", "\\u0041"),
    fc.constantFrom(
      " (NPC)",
      ". Skills: ",
      " Dice:",
      "none",
      "and ",
      " 4 ",
      " - ",
      "x",
      "+",
      "|",
      "`",
      "[b]",
      "](https://a)",
      "...",
      "1) ",
      "~~",
    ),
    fc.constantFrom("3 points", "rank", "d6", " two", "Specialty:", "Notes", "/", "—", "●", "?", "a", "A"),
    fc.constantFrom("edited", "(edited)", "\u00ad", "\ufb01", "→", "->", " -- ", "[url]", " Player:", " who ", " dice"),
    fc.constantFrom(" (3 dice)", "(secret: a)", " Secret: ", " II", "Total", "Name", "\t", "GM’s notes:"),
    fc.string({ unit: "grapheme", maxLength: 2 }),
  );
  const name = fc
    .array(piece, { minLength: 1, maxLength: 7 })
    .map((pieces) => pieces.join("").normalize("NFC").replace(/\s+/g, " ").trim())
    .filter(Boolean);
  const level = fc.nat(99);
  const itemOf = (type: string, system: fc.Arbitrary<object>) => fc.record({ type: fc.constant(type), name, system });
  const lists = [
    itemOf("trait", fc.constant({})),
    itemOf("skill", fc.record({ level, specialties: fc.array(name, { minLength: 1, maxLength: 3 }) })),
    itemOf("feat", fc.record({ level, constant: fc.constant(true) }, { requiredKeys: ["level"] })),
    itemOf("stuff", fc.record({ level, mode: fc.constantFrom("alone", "assisting") }, { requiredKeys: ["level"] })),
    itemOf("connection", fc.record({ level })),
  ].map((item) => fc.array(item, { maxLength: 3 }));
  const block: fc.Arbitrary<Block> = fc.record({
    name,
    values: fc.record({ type: fc.constantFrom("npc", "character"), concept: name }),
    description: fc.array(name, { maxLength: 2 }),
    items: fc.tuple(...lists).map((items) => items.flat() as TextItem[]),
  });

  test("whatever the names hold, what is written reads back the same", () => {
    const property = fc.property(fc.array(block, { minLength: 1, maxLength: 2 }), (blocks) => {
      expect(blocksOf(blocks.map(writeBlock).join("\n"))).toEqual(blocks);
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  test("any text is read without an error, and no line vanishes", () => {
    const start = fc.constantFrom("", "", "- ", "# ", "Name: ", "Skills: ", "Goals: ", "Feats:\n", "Dice: ", "---\n");
    const lines = fc.array(fc.tuple(start, fc.oneof(fc.constant(""), name)), { maxLength: 10 });
    const property = fc.property(lines, (parts) => {
      const text = parts.map(([before, after], index) => `${before}word${index}x${after}`).join("\n");
      const accounted = JSON.stringify(readBlocks(text));
      for (const index of parts.keys()) expect(accounted).toContain(`word${index}x`);
    });
    fc.assert(property, { ...SEEDED, numRuns: 1000 });
  });

  test.each(["(", '" ', "a, ", "1 ", "a\n", "Skills: a\n", "“ ", "Name: a\n"])("200 kB of “%s” is read", (unit) => {
    const { blocks } = readBlocks(`Name: Ada\nSkills:\n- ${unit.repeat(200_000 / unit.length)}`);
    expect(blocks[0]?.name).toBe("Ada");
  });
});
