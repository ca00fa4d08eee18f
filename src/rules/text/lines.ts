import { comparable } from "../words";
import { FIELDS, HEADINGS, LISTS } from "./format";
import { headingOf, splitAtHeadings, type Heading } from "./headings";
import { styleOf, tidy, untabled } from "./markup";

/** A line that is not blank, with its markup taken off. Nothing records blank lines, so they can change nothing. */
export interface Line extends Heading {
  number: number;
  text: string;
  bullet: boolean;
  indent: number;
  /** The level of a Markdown heading, or 0. */
  depth: number;
  style: ReturnType<typeof styleOf>;
  /** It follows a line of dashes or the like. */
  afterRule: boolean;
  /** The problem to name it with, if it is known not to be readable. */
  doubt?: string;
}

const BULLET = /^(?:[-*+–—] (?:\[[ x]\] )?|[•·◦▪‣●○■・→➤►\uf0b7] ?|-(?=\p{L})|\d{1,3}[.)] )/u;
const RULE = /^(?:[-=_*~—─═] ?){3,}$|^```\w*$/;
/** Page numbers and sums, which look like entries. */
const STRAY = /^(?:(?:total|points|points spent):? \d+(?: ?\/ ?\d+| points)?|(?:page|p\.) ?\d+(?: of \d+)?|- \d+ -)$/i;
const DECORATION = /^(?:[=~]{2,6}|-{2,6}|\p{Extended_Pictographic}\ufe0f?) ?| ?(?:={2,6}|-{2,6})$/gu;

export const isBare = (line?: Line): boolean => !!line && !line.key && !line.bullet;

/** A heading is known through what surrounds it, as in "== Skills ==". */
function undecorated(text: string): string {
  const inner = text.replace(DECORATION, "");
  return /^={2,6} ?[^=]+={2,6}$/.test(text) || (/^[^\p{L}]/u.test(text) && headingOf(inner, "").key) ? inner : text;
}

export function linesOf(pasted: string): Line[] {
  const lines: Line[] = [];
  let afterRule = false;
  /** The list whose entries are coming one to a line. Its bullets are no headings, whatever they are called. */
  let list = "";
  for (const [index, quoted] of pasted.split(/\r\n|[\n\r\u2028\u2029]/).entries()) {
    const raw = quoted.replace(/^\s*(?:> ?){1,3}/, "");
    if (raw.length < 300 && RULE.test(raw.trim())) {
      afterRule = true;
      continue;
    }
    const whole = untabled(tidy(raw));
    if (!whole) continue;
    const depth = /^(#{1,6})(?: |(?=\p{L}))/u.exec(whole)?.[1]?.length ?? 0;
    const bullet = BULLET.test(whole);
    const inner = undecorated(whole.replace(depth ? /^#+ ?| #{1,6}$/g : BULLET, ""));
    // A Markdown heading needs no colon.
    const own = depth && (HEADINGS.get(comparable(inner)) ?? "") in FIELDS ? `${inner}:` : inner;
    const indent = raw.slice(0, raw.length - raw.trimStart().length).replaceAll("\t", "    ").length;
    const shape = { number: index + 1, bullet, indent, depth, style: styleOf(raw.trim()) };
    const isEntry = bullet && !!list;
    for (const text of isEntry || !/[:：]/.test(own) ? [own] : splitAtHeadings(own, headingOf(own, list))) {
      const { key, rest } = isEntry ? { key: "", rest: "" } : headingOf(text, list);
      if (key || depth) list = key in LISTS && !bullet && !rest ? key : "";
      lines.push({ ...shape, text, key, rest, afterRule, doubt: STRAY.test(whole) ? "line" : undefined });
      afterRule = false;
    }
  }
  return lines;
}
