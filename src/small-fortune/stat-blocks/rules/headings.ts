// Finds the headings of a line, in the ways that people write them.
import { comparable } from "../../../common/words";
import { LEVEL_ALONE, statesLevel } from "./entries/entry-parts";
import { FIELDS, HEADINGS, INNER_HEADING } from "./fields";
import { LISTS } from "./format";
import { leavesBracketOpen, listParts, maskBrackets, maskQuotes, startsLowerCase } from "./scan";

export interface Heading {
  /** What the heading stands for, or "" if there is none. */
  key: string;
  /** The text after the heading. */
  content: string;
}

/** Gives the English for a word of the user's language, and any other text as it is. */
export type ToEnglish = (word: string) => string;

const HEADING = /^([\p{L} '’]{2,30}?)(?: ?[([]([^()[\]]{1,40})[)\]])? ?(?:([:：=–—]|-(?= |$)) ?(.*))?$/u;
const BUDGET = /^\(?\d+(?: ?\/ ?\d+)? ?(?:points?|pts?\.?)(?: total| spent)?\)?$/i;
const COUNT = /^(?:pick |choose )?\d+(?: ?\/ ?\d+)?$/i;
/** "3 Traits:", "10 points of Skills:" and "Goal 2:". */
const NUMBERED = /^(?:\d\d? (?:points of )?)?(\p{L}+)(?: #?\d)? ?[:：] ?(.*)$/iu;
/** As printed books have it: "Skills Sword 4, Law 2". */
const NO_COLON = new RegExp(`^(${Object.values(LISTS).join("|")}|(?:dice|drama)(?= \\d+$)) ([^&/+].*)$`, "i");
/** Headings that need no colon when they have a line to themselves, as the lists need none. */
const STANDALONE = ["name", "concept", "description", "gmNotes"];
/** Labelled words in brackets, which may be for the GM: "(secret: a spy)". */
export const ASIDE = / ?[([]([\p{L} '’]{2,30})[:：] ?([^()[\]]*)[)\]]/gu;

export const keyOf = (word: string, toEnglish: ToEnglish = String): string =>
  word && (HEADINGS.get(comparable(word)) ?? HEADINGS.get(comparable(toEnglish(word))) ?? "");

/** Whether a text has a warning in brackets, such as "[GM only]". */
export const isMarkedSecret = (text: string): boolean =>
  [...maskQuotes(text).matchAll(/[([]([^()[\]]{2,30})[)\]]/g)].some(([, word = ""]) => keyOf(word) === "gmNotes");

/** `inList` says that entries are coming one to a line: there "Drama - 2" and "Contacts: 2" are Skills. */
export function headingOf(text: string, inList: boolean, toEnglish: ToEnglish): Heading {
  const [, word = "", note, mark, content = ""]: (string | undefined)[] = HEADING.exec(text) ?? [];
  const key = keyOf(word, toEnglish);
  const none = { key: "", content: text };
  if (key in LISTS) {
    if (BUDGET.test(content)) return { key, content: "" };
    if (inList && LEVEL_ALONE.test(content)) return none;
    return !note || BUDGET.test(note) || COUNT.test(note) ? { key, content } : none;
  }
  if (key === "gmNotes" && (mark || !note)) return { key, content };
  if (key && !note && (mark ? !inList || /[:：]/.test(mark) : STANDALONE.includes(key))) {
    return { key, content: key === "detail" ? text : content };
  }
  if (key in FIELDS && note && !mark && !inList) return { key, content: note };

  const [, numbered = "", entries = ""] = NUMBERED.exec(text) ?? [];
  if (keyOf(numbered, toEnglish) in LISTS) return { key: keyOf(numbered, toEnglish), content: entries };

  const [, first = "", rest = ""] = NO_COLON.exec(text) ?? [];
  const isList = !startsLowerCase(rest) || listParts(rest).length > 1 || statesLevel(keyOf(first), rest);
  return first && isList && !(inList && keyOf(first) in FIELDS) ? { key: keyOf(first), content: rest } : none;
}

/** "Traits: Quick. Skills: Sword 4" as the lines that it stands for. The GM's notes run to the end of the line. */
export function splitAtHeadings(text: string, first: Heading): string[] {
  const parts: string[] = [];
  const mask = maskBrackets(text);
  let { key } = first;
  let start = 0;
  let contentStart = key === "detail" ? 0 : text.length - first.content.length;
  for (const { 0: all, 1: mark = "", 2: word = "", index } of mask.matchAll(INNER_HEADING)) {
    if (key === "gmNotes") break;
    const next = keyOf(word);
    const end = index + all.length;
    const inProse = !key || key === "description";
    const midSentence = mark === " " && (inProse || startsLowerCase(word)) && !(inProse && next === "gmNotes");
    // In "Sword: 4, Drama: 2" and "High Drama: 2" the word is a Skill.
    const isEntry =
      key in LISTS &&
      (next in LISTS ? /^ ?\d+(?:$|[,;])/.test(mask.slice(end, end + 9)) : next !== "gmNotes" || mark === " ") &&
      (mark === " " || (/[,;]/.test(mark) && mask.lastIndexOf(":", index) >= contentStart));
    if (index + mark.length <= contentStart || midSentence || isEntry) continue;
    parts.push(text.slice(start, index + Number(inProse && /^[.!?]/.test(mark))).trim());
    key = next;
    start = index + mark.length;
    contentStart = end;
  }
  return [...parts, text.slice(start)];
}

const DICE = /(?: ?[,:–—]| -)? [([]?(\p{Nd}+ ?(?:dice|die|d6))[)\]]?(?:\.?$|(?: ?[.,;:–—]| -) |(?<=[)\]]) )/iu;

/** "Goblin archer: 3 dice, Bow 2" as a name, its dice and the rest. */
export function splitDice(text: string): { name: string; dice: string; rest: string } | undefined {
  const found = DICE.exec(maskQuotes(text));
  if (!found?.index) return undefined;
  const rest = text.slice(found.index + found[0].length);
  // In "Guard (3 dice, Sword 2)" the bracket closes after the rest.
  const closed = leavesBracketOpen(found[0]) ? rest.replace(/[)\]](?=[^()[\]]*$)/, "") : rest;
  return { name: text.slice(0, found.index), dice: found[1] ?? "", rest: closed };
}
