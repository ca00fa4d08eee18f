// Reads stat blocks. Every line ends up in a block, among the guesses, or among the problems.
import { MAX_NAME, type Unread } from "./entry";
import { FIELDS, FOREIGN, LISTS, MAX_BLOCKS, MAX_ITEMS, usualSkillOf, type Block } from "./format";
import { groupsOf, type Group } from "./groups";
import type { English } from "./headings";
import { linesOf, type Line } from "./lines";
import { readList } from "./list";
import { unquoted } from "./scan";
import { unwrapped } from "./wraps";

export type Problem = Unread & { line: number };

export interface Reading {
  blocks: Block[];
  /** Lines that were read on a guess: a "title" above a name, or one "joined" to the line above. */
  guesses: Problem[];
  problems: Problem[];
}

/** Each heading, with the lines under it. */
function sectionsOf(body: Line[]): [Line, ...Line[]][] {
  const sections: [Line, ...Line[]][] = [];
  for (const line of body) {
    if (line.key || !sections.length) sections.push([line]);
    else sections.at(-1)?.push(line);
  }
  return sections;
}

const problem = ({ number, text }: Line, code: string): Problem => ({ line: number, code, text });

/** "Thug (3 dice)" as a name and a line for its dice. */
function withDice(group: Group): Group {
  const { head, body } = group;
  const dice = head && !head.key && /(?: [–—-]|[,:])? \(?(\d+ ?(?:dice|d6))\)?$/i.exec(head.text);
  if (!dice) return group;
  const name = { ...head, text: head.text.slice(0, dice.index) };
  return { ...group, head: name, body: [{ ...head, key: "dice", rest: dice[1] ?? "" }, ...body] };
}

function readGroup({ head, body }: Group, { problems, guesses }: Reading, english: English): Block | null {
  const note = (line: Line, code: string) => void problems.push(problem(line, code));
  const [, written = "", npc] =
    /^(.*?)( \(npc\))?$/is.exec(head?.key ? head.rest : (head?.text.replace(/ ?:$/, "") ?? "")) ?? [];
  const name = unquoted(written).trim();
  if (!name || name.length > MAX_NAME || (!head?.key && !body.length)) {
    if (head) note(head, !name ? "nameless" : name.length > MAX_NAME ? "long" : "line");
    for (const line of body) note(line, "nameless");
    return null;
  }

  const block: Block = { name, values: {}, description: [], items: [] };
  const { values } = block;
  const given = new Map<string, Line>();
  const seen = new Set<string>();
  for (const [heading, ...under] of sectionsOf(unwrapped(body, (line) => guesses.push(problem(line, "joined"))))) {
    const { key, rest, doubt } = heading;
    if (doubt || !key || key === FOREIGN) {
      for (const line of [heading, ...under]) note(line, line.doubt ?? "line");
    } else if (key in LISTS) {
      for (const [line, entry] of readList(heading, under, seen)) {
        if ("code" in entry) problems.push({ ...entry, line: line.number });
        else if (block.items.length < MAX_ITEMS) block.items.push(entry);
        else note({ ...line, text: entry.name }, "items");
      }
    } else if (key === "description") {
      if (rest) block.description.push(unquoted(rest));
      for (const line of under) {
        if (line.doubt) note(line, line.doubt);
        else block.description.push(unquoted(line.text));
      }
    } else {
      // A value may stand on the line under its heading.
      const text = rest || (under.shift()?.text ?? "");
      const whole = rest ? heading : { ...heading, text: `${heading.text} ${text}`.trim() };
      if (given.has(key)) note(whole, "twice");
      else if (text) {
        const value = FIELDS[key]?.read(text) ?? FIELDS[key]?.read(english(text));
        if (value === undefined) note(whole, "value");
        else values[key] = value;
        given.set(key, whole);
      }
      for (const line of under) note(line, line.doubt ?? "line");
    }
  }

  const npcOnly = [...given.keys()].some((key) => FIELDS[key]?.only === "npc");
  values.type ??= npc || head?.key === "npc" || (npcOnly && head?.key !== "character") ? "npc" : "character";
  for (const [key, line] of given) {
    if ((FIELDS[key]?.only ?? values.type) === values.type) continue;
    delete values[key];
    note(line, "misplaced");
  }
  const usual = given.get("usualSkill");
  if (usual && values.usualSkill && !usualSkillOf(block)) {
    delete values.usualSkill;
    note(usual, "usual");
  }
  return block;
}

export function readBlocks(text: string, english: English = String): Reading {
  const { groups, titles } = groupsOf(linesOf(text, english));
  const reading: Reading = { blocks: [], guesses: titles.map((title) => problem(title, "title")), problems: [] };
  const { blocks, guesses, problems } = reading;
  for (const group of groups) {
    const block = readGroup(withDice(group), reading, english);
    if (block && blocks.length < MAX_BLOCKS) blocks.push(block);
    else if (block) problems.push({ line: group.head?.number ?? 0, code: "blocks", text: block.name });
  }
  for (const lines of [guesses, problems]) lines.sort((a, b) => a.line - b.line);
  return reading;
}
