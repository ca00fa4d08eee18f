// Reads stat blocks. Every line ends up in a block, among the titles, or among the problems.
import { isLevelled, MAX_NAME, readEntries, statesLevel, type Unread } from "./entries";
import { FIELDS, LISTS, MAX_BLOCKS, MAX_ITEMS, usualSkillOf, type Block } from "./format";
import { linesOf, type Line } from "./lines";
import { COMMAS, masked, SEMICOLONS, splitAt, unquoted } from "./scan";

export type Problem = Unread & { line: number };

export interface Reading {
  blocks: Block[];
  /** Lines above a name, with nothing of their own under them. */
  titles: { line: number; text: string }[];
  problems: Problem[];
}

/** The lines of one block. `head` is its name. */
interface Group {
  head?: Line;
  body: Line[];
  keys: Set<string>;
}

const NAMING = ["name", "npc", "character"];
const isBare = (line?: Line): boolean => !!line && !line.key && !line.bullet && !line.rule;
const runsOn = ({ text }: Line): boolean => (COMMAS + SEMICOLONS).includes(text.slice(-1));

/** Whether a bare line is the next block's name, and not one more entry of the list above it. */
function isName(lines: Line[], at: number, { keys, body }: Group): boolean {
  const [line, next, last] = [lines[at], lines[at + 1], body.at(-1)];
  if (!line || !next?.key || NAMING.includes(next.key) || !last || runsOn(last)) return false;
  if (last.key && !last.rest) return false;
  for (let below = at + 1; lines[below] && !isBare(lines[below]); below++) {
    const { key = "", rule } = lines[below] ?? {};
    if (rule || NAMING.includes(key)) break;
    if (keys.has(key) && key !== "description") return true;
  }
  // It stands apart from a list that is written another way.
  return line.afterBlank && !next.afterBlank && !isBare(last) && !/[:：]/.test(line.text);
}

function groupsOf(lines: Line[], titles: Reading["titles"]): Group[] {
  const groups: Group[] = [];
  let open: Group | undefined;
  const begin = (head?: Line) => {
    if (open?.head && !open.head.key && !open.body.length) {
      titles.push({ line: open.head.number, text: open.head.text });
      groups.pop();
    }
    groups.push((open = { head, body: [], keys: new Set() }));
    return open;
  };
  for (const [at, line] of lines.entries()) {
    const untitled = !open || (!open.body.length && !open.head?.key && !/[:：]/.test(line.text));
    const [, , italic] = (open?.head && !open.body.length && isBare(line) && /^([*_])(.+)\1$/.exec(line.text)) || [];
    // A line in italics under a name is its concept.
    if (italic) open?.body.push({ ...line, key: "concept", rest: italic });
    else if (line.rule) open = open?.body.length ? undefined : open;
    else if (NAMING.includes(line.key) && open && !open.head) open.head = line;
    else if (NAMING.includes(line.key)) begin(line);
    else if (isBare(line) && (line.marked || untitled || (open && isName(lines, at, open)))) begin(line);
    else {
      const group = open ?? begin();
      group.body.push(line);
      if (line.key) group.keys.add(line.key);
    }
  }
  return groups;
}

/** A line under a list's heading. Without a bullet it must look like an entry, so that stray prose is not taken in. */
function isEntry(type: string, line: Line, previous: Line, heading: Line): boolean {
  if (line.bullet || runsOn(previous)) return true;
  if (!isLevelled(type)) return !/[:：]/.test(masked(line.text));
  // "Feets: Heave 2" is a misspelt heading, and "Age: 34" no Skill unless its list is written that way.
  const [, afterColon] = /^[^:：([（]*[:：] ?(.?)/u.exec(masked(line.text)) ?? [];
  const colonStyle = !heading.rest || /[:：]/.test(heading.rest);
  if (afterColon !== undefined && !(colonStyle && /[\p{Nd}(]/u.test(afterColon))) return false;
  const shortName = !heading.rest && line.text.split(" ").length <= 4 && !/[:：.]/.test(line.text);
  return shortName || splitAt(line.text, COMMAS + SEMICOLONS).some((piece) => statesLevel(type, piece));
}

function readGroup({ head, body }: Group, problems: Problem[]): Block | null {
  const note = ({ number, text }: Line, code: string) => void problems.push({ line: number, code, text });
  const [, written = "", npc] = /^(.*?)( \(npc\))?$/is.exec(head?.key ? head.rest : (head?.text ?? "")) ?? [];
  const name = unquoted(written).trim();
  if (!name || name.length > MAX_NAME || (!head?.key && !body.length)) {
    if (head) note(head, !name ? "nameless" : name.length > MAX_NAME ? "long" : "line");
    for (const line of body) note(line, "nameless");
    return null;
  }

  const block: Block = { name, values: {}, description: [], items: [] };
  const { values } = block;
  const given = new Map<string, Line>();
  let heading: Line | undefined;
  for (const [at, line] of body.entries()) {
    if (line.key) heading = line;
    const { key = "" } = heading ?? {};
    const text = line.key ? line.rest : line.text;
    if (key === "description") block.description.push(...(text ? [unquoted(text)] : []));
    else if (heading && key in LISTS && (line.key || isEntry(key, line, body[at - 1] ?? line, heading))) {
      const lone = !line.key && !heading.rest && [body[at - 1], body[at + 1]].some(isBare) && !runsOn(line);
      for (const entry of readEntries(key, text, !line.key && (line.bullet || lone))) {
        if ("code" in entry) problems.push({ ...entry, line: line.number });
        else if (block.items.length < MAX_ITEMS) block.items.push(entry);
        else note({ ...line, text: entry.name }, "items");
      }
    } else if (!line.key) note(line, "line");
    else if (given.has(key)) note(line, "twice");
    else if (text) {
      const value = FIELDS[key]?.read(text);
      if (value === undefined) note(line, "value");
      else values[key] = value;
      given.set(key, line);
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

export function readBlocks(text: string): Reading {
  const { titles, problems, blocks }: Reading = { blocks: [], titles: [], problems: [] };
  for (const group of groupsOf(linesOf(text), titles)) {
    const block = readGroup(group, problems);
    if (block && blocks.length < MAX_BLOCKS) blocks.push(block);
    else if (block) problems.push({ line: group.head?.number ?? 0, code: "blocks", text: block.name });
  }
  return { blocks, titles, problems: problems.sort((a, b) => a.line - b.line) };
}
