// Finds the headings of a line, in the ways that people write them.
import { comparable } from "../../../common/words";
import { statesLevel } from "./entry";
import { FIELDS, FOREIGN, HEADINGS, INNER_HEADING, LISTS } from "./format";
import { COMMAS, outer, SEMICOLONS, splitAt, startsSmall } from "./scan";

export interface Heading {
  /** What the heading stands for, or "" if there is none; `rest` is what follows it. */
  key: string;
  rest: string;
}

/** The English for a word of the reader's language. Any other text is given back as it is. */
export type English = (word: string) => string;

const FOREIGN_WORDS =
  /^(?:(?:gm )?notes?|secrets?|equipment|gear|inventory|contacts|personality|quirks|flaws) ?[:：]?$/i;

const HEADING = /^([\p{L} '’]{3,30}?)(?: ?[([]([^()[\]]{1,40})[)\]])? ?(?:([:：=–—]|-(?= |$)) ?(.*))?$/u;
const BUDGET = /^\(?\d+(?: ?\/ ?\d+)? ?(?:points?|pts?\.?)(?: total| spent)?\)?$/i;
const COUNT = /^(?:pick |choose )?\d+(?: ?\/ ?\d+)?$/i;
const UNMARKED = new RegExp(`^(?:(${Object.values(LISTS).join("|")}) |(dice|drama) (?=\\d+$))([^&/+].*)$`, "i");
/** "3 Traits:", "10 points of Skills:" and "Goal 2:". */
const NUMBERED = /^(?:\d\d? (?:points of )?)?(\p{L}+)(?: #?\d)? ?[:：] ?/iu;
/** Headings that need no colon when they have a line to themselves, as the lists' need none. */
const ALONE = ["name", "concept", "description"];
const NONE: Heading = { key: "", rest: "" };

export const keyOf = (word: string, english: English = String): string =>
  word && (HEADINGS.get(comparable(word)) ?? HEADINGS.get(comparable(english(word))) ?? "");

/** Whether words in lower case are entries, as in "quick, nosy" and "sword 4", and not the rest of a sentence. */
function isList(type: string, text: string): boolean {
  const pieces = splitAt(text, COMMAS + SEMICOLONS).map((piece) => piece.trim());
  if (pieces.length === 1) return statesLevel(type, text) && text.split(" ").length <= 3;
  return pieces.every((piece) => statesLevel(type, piece) || /^[^ .!?]+(?: [^ .!?]+)?$/.test(piece));
}

/** `list` is the list whose entries are coming one to a line, if any: there "Drama - 2" is a Skill. */
export function headingOf(text: string, list: string, english: English): Heading {
  if (FOREIGN_WORDS.test(text)) return { key: FOREIGN, rest: "" };
  const [, word = "", note, mark, rest = ""]: (string | undefined)[] = HEADING.exec(text) ?? [];
  const key = keyOf(word, english);
  if (key in LISTS) {
    if (note && !BUDGET.test(note) && !COUNT.test(note)) return { key: FOREIGN, rest: "" };
    return { key, rest: BUDGET.test(rest) ? "" : rest };
  }
  if (key && !note && (mark ? !list || /[:：]/.test(mark) : ALONE.includes(key))) return { key, rest };
  if (key in FIELDS && note && !mark && !list) return { key, rest: note };
  const [label = "", counted = ""] = NUMBERED.exec(text) ?? [];
  if (keyOf(counted, english) in LISTS) return { key: keyOf(counted, english), rest: text.slice(label.length) };

  // As printed books have it: "Skills Sword 4, Law 2".
  const [, plural, field, after = ""] = UNMARKED.exec(text) ?? [];
  const unmarked = keyOf(plural ?? field ?? "");
  return unmarked && unmarked !== list && !(field && list) && (!startsSmall(after) || isList(unmarked, after))
    ? { key: unmarked, rest: after }
    : NONE;
}

/** "Traits: Quick. Skills: Sword 4" as the lines that it stands for. */
export function splitAtHeadings(text: string, first: Heading): string[] {
  const parts: string[] = [];
  const mask = outer(text);
  let [start, key, from] = [0, first.key, first.key ? text.length - first.rest.length : 0];
  let colon = mask.indexOf(":", from);
  for (const { 0: all, 1: mark = "", 2: word = "", index } of mask.matchAll(INNER_HEADING)) {
    if (index <= from) continue;
    const next = keyOf(word);
    const afterWords = mark === " " && (!key || key === "description" || startsSmall(word));
    // In "Sword: 4, Drama: 2" and "High Drama: 2" the word is a Skill.
    const entry =
      key in LISTS && !(next in LISTS) && (mark === " " || (/[,;]/.test(mark) && colon >= 0 && colon < index));
    if (afterWords || entry) continue;
    parts.push(text.slice(start, index + Number(key === "description" && mark.startsWith("."))).trim());
    [start, key, from] = [index + mark.length, next, index + all.length];
    colon = colon < 0 ? colon : mask.indexOf(":", from);
  }
  return [...parts, text.slice(start)];
}
