import { FIELDS, LISTS } from "./format";
import { headingOf, keyOf, splitAtHeadings, type English, type Heading } from "./headings";
import { styleOf } from "./markup";
import { actorLines, cellsOf, headsActors, rowLine } from "./tables";

/** A line that is not blank, with its markup taken off. */
export interface Line extends Heading {
  number: number;
  text: string;
  /** Its bullet, or "" if it has none. All numbers and emoji count as the same. */
  bullet: string;
  indent: number;
  /** The level of a Markdown heading, or 0. */
  depth: number;
  style: ReturnType<typeof styleOf>;
  /** It follows a line of dashes or the like. */
  afterRule: boolean;
  /** The problem to name it with, if it is known not to be readable. */
  doubt?: string;
}

const BULLET =
  /^(?:[-*+–—] (?:\[[ x]\] )?|[•·◦▪‣●○■・→➤►\p{Co}] ?|(?![©®])[⁃»›\p{So}]\ufe0f? |-(?=\p{L})|\d{1,3}[.)] |\(?(?:\d\d?|[a-z])\) |[a-f]\. )/u;
const RULE = /^(?:[-=_*~—─═] ?){3,}$|^```\w*$/;
/** Page numbers, sums and signatures, which look like entries. */
const STRAY =
  /^(?:(?:total|points|points spent):? \d+(?: ?\/ ?\d+| points)?|(?:page|p\.) ?\d+(?: of \d+)?|- \d+ -|sent from my .*)$/i;
const DECORATION =
  /^(?:[=~]{2,6}|-{2,6}|\p{Extended_Pictographic}\ufe0f?|<?:\w{2,32}:(?:\d+>)?) ?| ?(?:={2,6}|-{2,6})$/gu;

export const isBare = (line?: Line): boolean => !!line && !line.key && !line.bullet;

/** A heading is known through what surrounds it, as in "== Skills ==". */
function undecorated(text: string, english: English): string {
  if (/^\p{L}/u.test(text)) return text;
  const inner = text.replace(DECORATION, "");
  return /^={2,6} ?[^=]+={2,6}$/.test(text) || headingOf(inner, "", english).key ? inner : text;
}

/** The headings and other parts of a line. `list` is the list whose entries are coming one to a line, if any. */
function partsOf(whole: string, list: string, english: English) {
  const depth = /^(#{1,6})(?: |(?=\p{L}))/u.exec(whole)?.[1]?.length ?? 0;
  const mark = undecorated(whole, english) === whole ? (BULLET.exec(whole)?.[0] ?? "") : "";
  const bullet = mark.trim().replace(/\w+(?=[.)])|\p{Emoji_Presentation}|.\ufe0f/u, "1");
  const inner = undecorated(depth ? whole.replace(/^#+ ?| #{1,6}$/g, "") : whole.slice(mark.length), english);
  // A Markdown heading needs no colon.
  const own = depth && keyOf(inner, english) in FIELDS ? `${inner}:` : inner;
  const [first, labelled] = [headingOf(own, list, english), /[:：]/.test(own)];
  // The bullets of a list are no headings, whatever they are called, unless they plainly start another list.
  if (bullet && list && !(first.key in LISTS && labelled)) return [{ depth, bullet, text: own, key: "", rest: "" }];
  if (!labelled) return [{ depth, bullet, text: own, ...first }];
  return splitAtHeadings(own, first).map((text) => ({ depth, bullet, text, ...headingOf(text, list, english) }));
}

export function linesOf(pasted: string, english: English): Line[] {
  const lines: Line[] = [];
  let [afterRule, list] = [false, ""];
  /** The headings of a table with one actor to a row, while its rows last. */
  let columns: string[] | undefined;
  for (const [index, quoted] of pasted.split(/\r\n|[\n\v\f\r\u2028\u2029]/).entries()) {
    // Word's nested bullet is the letter o.
    const raw = quoted.replace(/^\s*(?:(?:> ?){1,3}|-# )/, "").replace(/^(\s*)o\t/, "$1  ◦ ");
    if (raw.length < 300 && RULE.test(raw.trim())) {
      afterRule = true;
      continue;
    }
    const cells = cellsOf(raw);
    if (!cells.some(Boolean)) continue;
    if (cells.length < 2) columns = undefined;
    if (!list && headsActors(cells, english)) {
      columns = cells;
      continue;
    }
    const indent = raw.slice(0, raw.length - raw.trimStart().length).replaceAll("\t", "    ").length;
    const shape = { number: index + 1, indent, style: styleOf(raw.trim()) };
    for (const whole of columns ? actorLines(columns, cells) : [rowLine(raw, cells, list, english)]) {
      for (const part of whole ? partsOf(whole, list, english) : []) {
        if (part.key || part.depth) list = part.key in LISTS && !part.bullet && !part.rest ? part.key : "";
        lines.push({ ...shape, ...part, afterRule, doubt: STRAY.test(whole) ? "line" : undefined });
        afterRule = false;
      }
    }
  }
  return lines;
}
