// Takes the markup off each line, and finds its headings.
import { FIELDS } from "./fields";
import { LISTS } from "./format";
import { ASIDE, headingOf, keyOf, splitAtHeadings, type Heading, type ToEnglish } from "./headings";
import { styleOf } from "./markup";
import { maskQuotes } from "./scan";
import type { NumberedText } from "./spreadsheet";
import { rowAsLine } from "./table-rows";

/** A line that is not blank, or one of the headings on it. */
export interface Line extends Heading, NumberedText {
  /** Its bullet, or "" if it has none. All numbers and emoji count as the same. */
  bullet: string;
  indent: number;
  /** The level of a Markdown heading, or 0. */
  depth: number;
  style: ReturnType<typeof styleOf>;
  /** It follows a line of dashes or the like. */
  afterRule: boolean;
  /** The GM's notes in this line, which interrupt its section without ending it. */
  asides: string[];
}

const BULLET =
  /^(?:[-*+–—] (?:\[[ x]\] )?|[•·◦▪‣●○■・→➤►\p{Co}] ?|(?![©®])[⁃»›\p{So}]\ufe0f? |-(?=\p{L})|\d{1,3}[.)] |\(?(?:\d\d?|[a-z])\) |[a-f]\. )/u;
const RULE = /^(?:[-=_*~—─═] ?){3,}$|^```\w*$/;
const DECORATION =
  /^(?:[=~]{2,6}|-{2,6}|\p{Extended_Pictographic}\ufe0f?|<?:\w{2,32}:(?:\d+>)?) ?| ?(?:={2,6}|-{2,6})$/gu;

/** "== Skills ==" and the like without the marks around the heading. */
function undecorated(text: string, toEnglish: ToEnglish): string {
  if (/^\p{L}/u.test(text)) return text;
  const inner = text.replace(DECORATION, "");
  return /^={2,6} ?[^=]+={2,6}$/.test(text) || headingOf(inner, false, toEnglish).key ? inner : text;
}

function splitAsides(whole: string, toEnglish: ToEnglish): { text: string; asides: string[] } {
  const asides: string[] = [];
  const mask = maskQuotes(whole);
  const text = whole.replace(ASIDE, (all, word: string, aside: string, at: number) => {
    if (keyOf(word, toEnglish) !== "gmNotes" || mask[at] === '"') return all;
    asides.push(aside);
    return "";
  });
  return { text, asides };
}

function partsOf(whole: string, inList: boolean, toEnglish: ToEnglish) {
  const depth = /^(#{1,6})(?: |(?=\p{L}))/u.exec(whole)?.[1]?.length ?? 0;
  const mark = undecorated(whole, toEnglish) === whole ? (BULLET.exec(whole)?.[0] ?? "") : "";
  const bullet = mark.trim().replace(/\w+(?=[.)])|\p{Emoji_Presentation}|.\ufe0f/u, "1");
  const inner = undecorated(depth ? whole.replace(/^#+ ?| #{1,6}$/g, "") : whole.slice(mark.length), toEnglish);
  // A Markdown heading needs no colon.
  const text = depth && keyOf(inner, toEnglish) in FIELDS ? `${inner}:` : inner;
  const first = headingOf(text, inList, toEnglish);
  const hasColon = /[:：]/.test(text);
  return (hasColon ? splitAtHeadings(text, first) : [text]).map((part) => {
    const heading = headingOf(part, inList, toEnglish);
    // A bullet in a list is an entry whatever it is called, unless it starts another list or holds the GM's notes.
    const isEntry = bullet && inList && !(hasColon && (heading.key in LISTS || heading.key === "gmNotes"));
    return { depth, bullet, text: part, ...(isEntry ? { key: "", content: part } : heading) };
  });
}

export function linesOf(texts: NumberedText[], toEnglish: ToEnglish): Line[] {
  const lines: Line[] = [];
  let afterRule = false;
  let inList = false;
  for (const { number, text: written } of texts) {
    // Quotation marks of mail and chat go. Word's nested bullet is the letter o.
    const raw = written.replace(/^\s*(?:(?:> ?){1,3}|-# )/, "").replace(/^(\s*)o\t/, "$1  ◦ ");
    if (raw.length < 300 && RULE.test(raw.trim())) {
      afterRule = true;
      continue;
    }
    const { text, asides } = splitAsides(rowAsLine(raw, inList, toEnglish), toEnglish);
    const indent = raw.slice(0, raw.length - raw.trimStart().length).replaceAll("\t", "    ").length;
    for (const part of text ? partsOf(text, inList, toEnglish) : []) {
      if (inList && part.bullet && part.key === "gmNotes" && part.content) {
        asides.push(part.content);
        continue;
      }
      if (part.key || part.depth) inList = part.key in LISTS && !part.bullet && !part.content;
      lines.push({ number, indent, style: styleOf(raw.trim()), afterRule, asides: [], ...part });
      afterRule = false;
    }
    for (const aside of asides) lines.at(-1)?.asides.push(aside);
  }
  return lines;
}
