// Reads stat blocks. Every line ends up in a block or in a question.
import { readEntries } from "./entries";
import { addRemark, statesLevel } from "./entry-parts";
import { FIELDS, LISTS, MAX_BLOCKS, MAX_ITEMS, MAX_NAME, NAMING, usualSkillOf, type Block } from "./format";
import { isMarkedSecret, splitDice, type ToEnglish } from "./headings";
import { linesOf, type Line } from "./lines";
import { Questions, type Answers, type Doubt, type Question } from "./questions";
import { endsWithSeparator, LABEL, rolesOf, type Context, type Roles } from "./roles";
import { listParts, unquoted } from "./scan";
import { expandSpreadsheets } from "./spreadsheet";

export interface ReadBlock extends Block {
  /** An answer under this id sets the type of actor. */
  id: string;
  gmNotes: string[];
}

export interface ReadText {
  blocks: ReadBlock[];
  questions: Question[];
}

/** A line whose role is settled. */
interface Statement extends Line {
  /** It holds one entry of a list that has one to a line. */
  single?: boolean;
  remarks?: string[];
}

/** The lines of one block. */
interface Draft extends Context {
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

const LOOKAHEAD = 50;
const TITLE: Roles = { cause: "title", roles: ["skip", "actor"], optional: true };

/** Divides the lines into blocks, and settles the role of each. */
function draftsOf(lines: Line[], questions: Questions): Draft[] {
  const drafts: Draft[] = [];
  const firstKnown = lines.findIndex(({ key, text }) => key || splitDice(text));
  // What stands above the first "Name:" is a title.
  const titles = NAMING.includes(lines[firstKnown]?.key ?? "") ? firstKnown : 0;

  for (const [at, line] of lines.entries()) {
    const { number, text } = line;
    const draft = drafts.at(-1) ?? { body: [], keys: new Set() };
    const {
      roles,
      cause = "",
      optional,
      labelled,
    } = at < titles ? TITLE : rolesOf(line, lines.slice(at + 1, at + LOOKAHEAD), draft);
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

function placeLine(draft: Draft, line: Line, role: string, labelled = false): void {
  const above: Statement | undefined = draft.previous ?? draft.head;
  if (above && (role === "join" || role === "remark")) {
    above.asides.push(...line.asides);
    if (role === "remark") return void (above.remarks ??= []).push(line.text);
    const space = /\p{L}-$/u.test(above.content) ? "" : " ";
    above.text += space + line.text;
    above.content = (above.content + space + line.text).trim();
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

/** Sets the type of actor, and drops the values that this type does not have. */
function settleType(block: ReadBlock, implied: string, given: Map<string, Line>, questions: Questions): void {
  const { values } = block;
  const hasNpcLine = [...given.keys()].some((key) => FIELDS[key]?.only === "npc");
  values.type = questions.answers.get(block.id) ?? values.type ?? (implied || (hasNpcLine ? "npc" : "character"));
  for (const [key, { number, text }] of given) {
    const misplaced = (FIELDS[key]?.only ?? values.type) !== values.type;
    if (!misplaced && (key !== "usualSkill" || usualSkillOf(block))) continue;
    delete values[key];
    questions.reject(number, misplaced ? "misplaced" : "usual", text);
  }
}

function blockOf({ head, body }: Draft, isLast: boolean, questions: Questions, toEnglish: ToEnglish) {
  const written = head?.key ? head.content : (head?.content.replace(/ ?:$/, "") ?? "");
  const name = unquoted(written.replace(/ \(npc\)$/i, "")).trim();
  if (!head || !name || name.length > MAX_NAME) {
    if (head) questions.reject(head.number, name ? "long" : "nameless", head.text);
    for (const { number, text, remarks = [] } of body)
      questions.reject(number, "nameless", [text, ...remarks].join(" "));
    return undefined;
  }
  if (!head.key && !body.length) {
    const doubt = { cause: isLast ? "alone" : "title", text: head.text, optional: !isLast };
    if (questions.choose(head.number, doubt, ["skip", "actor"]) === "skip") return undefined;
  }

  const id = questions.idFor("type", name);
  const block: ReadBlock = { id, name, values: {}, description: [], gmNotes: [...head.asides], items: [] };
  const given = new Map<string, Line>();
  const seen = new Set<string>();
  for (const line of body) {
    const { key, content, number, text, single = false, remarks = [] } = line;
    for (const aside of line.asides) block.gmNotes.push(aside);
    if (key in LISTS) {
      const ask = (doubt: Doubt) => questions.ask(number, doubt);
      const items = readEntries({ type: key, text: content, single, ask, seen });
      for (const remark of remarks) {
        const item = items.at(-1);
        if (item) addRemark(item, remark);
        else questions.reject(number, "line", remark);
      }
      for (const item of items) {
        if (block.items.length < MAX_ITEMS) block.items.push(item);
        else questions.reject(number, "items", item.name);
      }
    } else if (!content) continue;
    else if (key === "gmNotes") block.gmNotes.push(unquoted(content));
    else if (key === "description" || key === "detail") {
      const secret =
        isMarkedSecret(content) &&
        questions.choose(number, { cause: "secret", text }, ["gmNotes", "description"]) === "gmNotes";
      (secret ? block.gmNotes : block.description).push(unquoted(content));
    } else if (given.has(key)) questions.reject(number, "twice", text);
    else {
      const value = FIELDS[key]?.read(content) ?? FIELDS[key]?.read(toEnglish(content));
      if (value === undefined) questions.reject(number, "value", text);
      else {
        block.values[key] = value;
        given.set(key, line);
      }
    }
  }
  const implied = / \(npc\)$/i.test(written) ? "npc" : head.key === "name" ? "" : head.key;
  settleType(block, implied, given, questions);
  return block;
}

export function readBlocks(text: string, answers?: Answers, toEnglish: ToEnglish = String): ReadText {
  const questions = new Questions(answers);
  const drafts = draftsOf(linesOf(expandSpreadsheets(text, questions, toEnglish), toEnglish), questions);
  const blocks: ReadBlock[] = [];
  for (const draft of drafts) {
    const block = blockOf(draft, draft === drafts.at(-1), questions, toEnglish);
    if (block && blocks.length < MAX_BLOCKS) blocks.push(block);
    else if (block) questions.reject(draft.head?.number ?? 0, "blocks", block.name);
  }
  return { blocks, questions: questions.asked.sort((a, b) => a.line - b.line) };
}
