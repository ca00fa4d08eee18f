import { comparable } from "../words";
import { HEADINGS, LISTS } from "./format";
import { tidy } from "./scan";

/** A line that is not blank, with its Markdown taken off. */
export interface Line {
  number: number;
  text: string;
  /** What its heading stands for, if it starts with one; `rest` is what follows. */
  key: string;
  rest: string;
  bullet: boolean;
  /** A Markdown heading. */
  marked: boolean;
  /** A line of dashes or the like. */
  rule: boolean;
  afterBlank: boolean;
}

const BULLET = /^(?:[-*+–—] |[•·◦▪‣●○■・\uf0b7] ?|-(?=\p{L})|\d{1,3}[.)] )/u;
const RULE = /^(?:[-=_*~—] ?){3,}$|^```\w*$/;
const HEADING = /^[*_]?([^:：*_]{3,24}?)[*_]? ?(?:[:：](?:[*_](?= |$))? ?(.*))?$/u;

export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  let afterBlank = true;
  /** Whether bullets are the entries of a list, and so no headings, whatever they are called. */
  let inList = false;
  for (const [index, raw] of text.split(/\r\n|[\n\r\u2028\u2029]/).entries()) {
    const rule = raw.length < 300 && RULE.test(raw.trim());
    const whole = tidy(raw).replace(/^> ?/, "");
    if (!whole && !rule) {
      afterBlank = true;
      continue;
    }
    const [marked, bullet] = [/^#{1,6} /.test(whole), BULLET.test(whole)];
    const own = whole.replace(marked ? /^#+ | #{1,6}$/g : BULLET, "");
    const [, word = "", rest]: (string | undefined)[] = (bullet && inList ? null : HEADING.exec(own)) ?? [];
    const found = HEADINGS.get(comparable(word)) ?? "";
    // Only a list or the description can be headed without a colon.
    const key: string = rest !== undefined || found in LISTS || found === "description" ? found : "";
    if (key || marked || rule) inList = key in LISTS && !bullet && !rest;
    lines.push({ number: index + 1, text: own, key, rest: rest ?? "", bullet, marked, rule, afterBlank });
    afterBlank = false;
  }
  return lines;
}
