// Divides lines into blocks, and gives every line a heading's key.
import { statesLevel } from "./entries/entry-parts";
import { NAMING } from "./fields";
import { LISTS } from "./format";
import { splitDice } from "./headings";
import type { Line } from "./lines";
import type { Questions } from "./questions";
import { endsWithSeparator, LABEL, rolesOf, type Context, type Roles } from "./roles";
import { listParts } from "./scan";

/** A line whose role is settled. */
export interface Statement extends Line {
  /** It holds one entry of a list that has one to a line. */
  single?: boolean;
  remarks?: string[];
}

/** The lines of one block. */
export interface Draft extends Context {
  body: Statement[];
  previous?: Statement;
}

function addLine(draft: Draft, line: Statement, startsSection: boolean): void {
  draft.body.push(line);
  draft.previous = line;
  if (!startsSection) return;
  draft.section = line;
  draft.keys.add(line.key);
}

/** Starts a block at a name. "Goblin archer: 3 dice, Bow 2" also gives its dice and Skills. */
function startDraft(drafts: Draft[], head: Line, questions: Questions): void {
  const { name = head.content, dice = "", rest = "" } = splitDice(head.content) ?? {};
  const last = drafts.at(-1);
  // Headings may come before the first "Name:".
  const draft: Draft = last && !last.head && head.key ? last : { body: [], keys: new Set() };
  if (draft !== last) drafts.push(draft);
  draft.head = { ...head, content: name };
  const part = { ...head, asides: [] };
  if (dice) addLine(draft, { ...part, key: "dice", content: dice }, true);
  if (!rest) return;
  if (/\(\d+ ?(?:dice|d6)\)/i.test(rest) && !/: /.test(head.content))
    return startDraft(drafts, { ...part, content: rest }, questions);
  const levelled = listParts(rest).map((entry) => statesLevel("skill", entry));
  let key = levelled.includes(true) ? "skill" : "concept";
  if (key === "skill" && levelled.includes(false)) {
    key = questions.choose(head.number, { cause: "unclear", text: rest }, ["skill", "concept", "gmNotes"]);
  }
  addLine(draft, { ...part, key, content: rest }, true);
}

function join(above: Line, text: string): void {
  const space = /\p{L}-$/u.test(above.content) ? "" : " ";
  above.text += space + text;
  above.content = (above.content + space + text).trim();
}

/** Puts a line that is no name where its role says. */
function placeLine(draft: Draft, line: Line, role: string, labelled = false): void {
  const above: Statement | undefined = draft.previous ?? draft.head;
  if (above && (role === "join" || role === "remark")) {
    above.asides.push(...line.asides);
    if (role === "remark") (above.remarks ??= []).push(line.text);
    else join(above, line.text);
  } else if (role === "entry" && draft.section) {
    const oneToALine = !draft.section.content && !endsWithSeparator(line);
    // The only line under a heading is a list like any other.
    if (oneToALine && above && above !== draft.section && !endsWithSeparator(above)) above.single = true;
    const single = !!line.bullet || (oneToALine && above !== draft.section);
    addLine(draft, { ...line, key: draft.section.key, single }, false);
  } else if (role === line.key) {
    addLine(draft, line, true);
  } else if (role in LISTS) {
    const content = line.depth ? "" : line.text.replace(labelled ? LABEL : "", "");
    addLine(draft, { ...line, key: role, content }, true);
  } else if (role !== "skip") {
    addLine(draft, { ...line, key: role, content: line.text }, labelled || !draft.section);
  }
}

const LOOKAHEAD = 30;
const TITLE: Roles = { cause: "title", roles: ["skip", "actor"], optional: true };

/** Divides the lines into blocks, and settles the role of each. */
export function draftsOf(lines: Line[], questions: Questions): Draft[] {
  const drafts: Draft[] = [];
  const firstKnown = lines.findIndex(({ key, text }) => key || splitDice(text));
  // What stands above the first "Name:" is a title.
  const titles = NAMING.includes(lines[firstKnown]?.key ?? "") ? firstKnown : 0;

  for (const [at, line] of lines.entries()) {
    const { number, text } = line;
    const draft = drafts.at(-1) ?? { body: [], keys: new Set() };
    const found = at < titles ? TITLE : rolesOf(line, lines.slice(at + 1, at + LOOKAHEAD), draft);
    const { roles, cause = "", optional, labelled } = found;
    const role = roles.length > 1 ? questions.choose(number, { cause, text, optional }, roles) : roles[0];

    if (role === "actor") startDraft(drafts, { ...line, key: "name" }, questions);
    else if (NAMING.includes(role)) startDraft(drafts, line, questions);
    else {
      if (!drafts.length && role !== "skip") drafts.push(draft);
      placeLine(draft, line, role, labelled);
    }
  }
  return drafts;
}
