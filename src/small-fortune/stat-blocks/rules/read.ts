// Reads stat blocks, in four steps: spreadsheets become lines, lines lose their markup and show their headings, lines are
// divided into drafts, and each draft becomes a block. Every line ends up in a block or in a question.
import { draftsOf, type Draft, type Statement } from "./drafts";
import { readEntries } from "./entries/entries";
import { addRemark } from "./entries/entry-parts";
import { ACTOR_TYPES, FIELDS, SHARED_LISTS, usualSkillOf } from "./fields";
import { LISTS, MAX_BLOCKS, MAX_ITEMS, MAX_NAME, type Block, type TextItem } from "./format";
import { isMarkedSecret, type ToEnglish } from "./headings";
import { linesOf, type Line } from "./lines";
import { Questions, type Answers, type Question } from "./questions";
import { unquoted } from "./scan";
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

const NPC_SUFFIX = / \(npc\)$/i;

/** The name of a draft, or "" if it is no actor. */
function readName({ head, body }: Draft, isLast: boolean, questions: Questions): string {
  const written = head?.key ? head.content : (head?.content.replace(/ ?:$/, "") ?? "");
  const name = unquoted(written.replace(NPC_SUFFIX, "")).trim();
  if (!head || !name || name.length > MAX_NAME) {
    if (head) questions.reject(head.number, name ? "long" : "nameless", head.text);
    for (const { number, text, remarks = [] } of body) {
      questions.reject(number, "nameless", [text, ...remarks].join(" "));
    }
    return "";
  }
  if (head.key || body.length) return name;
  const doubt = { cause: isLast ? "alone" : "title", text: head.text, optional: !isLast };
  return questions.choose(head.number, doubt, ["skip", "actor"]) === "skip" ? "" : name;
}

function readItems({ values }: Block, lines: Statement[], questions: Questions): TextItem[] {
  const all: TextItem[] = [];
  const seen = new Set<string>();
  for (const { key, content, number, text, single = false, remarks = [] } of lines) {
    if (!(key in LISTS)) continue;
    if (values.type === "shared" && !SHARED_LISTS.includes(key) && content) {
      questions.reject(number, "misplaced", [text, ...remarks].join(" "));
      continue;
    }
    const items = readEntries({ type: key, text: content, single, seen, ask: (doubt) => questions.ask(number, doubt) });
    const last = items.at(-1);
    for (const remark of remarks) {
      if (last) addRemark(last, remark);
      else questions.reject(number, "line", remark);
    }
    for (const item of items) {
      if (all.length < MAX_ITEMS) all.push(item);
      else questions.reject(number, "items", item.name);
    }
  }
  return all;
}

function readParagraphs(lines: Line[], questions: Questions): Pick<ReadBlock, "description" | "gmNotes"> {
  const description: string[] = [];
  const gmNotes: string[] = [];
  for (const { key, content, number, text, asides } of lines) {
    let place = key === "detail" ? "description" : key;
    if (place === "description" && isMarkedSecret(content)) {
      place = questions.choose(number, { cause: "secret", text }, ["gmNotes", "description"]);
    }
    if (content && place === "description") description.push(unquoted(content));
    if (content && place === "gmNotes") gmNotes.push(unquoted(content));
    for (const aside of asides) gmNotes.push(aside);
  }
  return { description, gmNotes };
}

/** Reads the single values into a block, and gives the line of each by its key. */
function readValues({ values }: Block, lines: Line[], questions: Questions, toEnglish: ToEnglish): Map<string, Line> {
  const given = new Map<string, Line>();
  for (const line of lines) {
    const { key, content, number, text } = line;
    const field = FIELDS[key];
    if (!field || !content) continue;
    const value = field.read(content) ?? field.read(toEnglish(content));
    if (given.has(key) || value === undefined) questions.reject(number, given.has(key) ? "twice" : "value", text);
    else {
      values[key] = value;
      given.set(key, line);
    }
  }
  return given;
}

/** Sets the type of actor, and drops the values that this type does not have. */
function settleType(block: ReadBlock, head: Line, given: Map<string, Line>, questions: Questions): void {
  const { values } = block;
  const isNpc = NPC_SUFFIX.test(head.content) || [...given.keys()].some((key) => FIELDS[key]?.only === "npc");
  const byHeading = ACTOR_TYPES.find((type) => type === head.key);
  values.type = questions.answers.get(block.id) ?? values.type ?? byHeading ?? (isNpc ? "npc" : "character");
  for (const [key, { number, text }] of given) {
    if ((FIELDS[key]?.only ?? values.type) === values.type) continue;
    delete values[key];
    questions.reject(number, "misplaced", text);
  }
}

export function readBlocks(text: string, answers?: Answers, toEnglish: ToEnglish = String): ReadText {
  const questions = new Questions(answers);
  const lines = linesOf(expandSpreadsheets(text, questions, toEnglish), toEnglish);
  const drafts = draftsOf(lines, questions);
  const blocks: ReadBlock[] = [];
  for (const draft of drafts) {
    const { head, body } = draft;
    const name = readName(draft, draft === drafts.at(-1), questions);
    if (!head || !name) continue;
    if (blocks.length >= MAX_BLOCKS) {
      questions.reject(head.number, "blocks", name);
      continue;
    }
    const block: ReadBlock = {
      id: questions.idFor("type", name),
      name,
      values: {},
      items: [],
      ...readParagraphs([head, ...body], questions),
    };
    const given = readValues(block, body, questions, toEnglish);
    settleType(block, head, given, questions);
    block.items = readItems(block, body, questions);
    const usual = given.get("usualSkill");
    if (usual && block.values.usualSkill && !usualSkillOf(block)) {
      delete block.values.usualSkill;
      questions.reject(usual.number, "usual", usual.text);
    }
    blocks.push(block);
  }
  return { blocks, questions: questions.asked.sort((a, b) => a.line - b.line) };
}
