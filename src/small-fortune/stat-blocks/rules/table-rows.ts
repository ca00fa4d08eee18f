// Rows of tables that are part of one block: Markdown's, and those copied with tabs between the cells.
import { LEVEL_ALONE } from "./entries/entry-parts";
import { LISTS } from "./format";
import { headingOf, keyOf, type ToEnglish } from "./headings";
import { tidy } from "./markup";

export const isBlank = (cell: string): boolean => /^[-–—:]*$/.test(cell);
export const isLevelTitle = (title: string): boolean => /^(?:level|lvl|rank|value)$/i.test(title);

/** A row as one line: "Sword, 4, duels" is "Sword: 4 (duels)". Other text is only tidied. */
export function rowAsLine(raw: string, inList: boolean, toEnglish: ToEnglish): string {
  const piped = /^\s*\|/.test(raw);
  const cells = raw.split(piped ? "|" : "\t").map(tidy);
  const [first = "", ...rest] = cells.length > 1 ? cells.filter((cell) => !isBlank(cell)) : cells;
  const [second, ...more] = rest;
  if (!second) return first;
  if (isLevelTitle(toEnglish(second))) return /^(?:name|field)$/i.test(toEnglish(first)) ? "" : `${first}:`;
  const key = keyOf(first, toEnglish);
  // A tab may also stand for a space, so it divides a list only before capitals.
  const divides = piped || rest.every((cell) => /^\p{Lu}/u.test(cell));
  if (key in LISTS) return `${first}: ${rest.join(divides ? "; " : " ")}`;
  if (key && !(inList && LEVEL_ALONE.test(second))) {
    return [first, ...rest].map((cell, at) => (at % 2 === 0 && keyOf(cell, toEnglish) ? `${cell}:` : cell)).join(" ");
  }
  // A bullet or a heading before a tab is no cell.
  const named = /\p{L}/u.test(first) && !/^\(?\w[.)]$|[:：]$/.test(first);
  if (piped || (named && LEVEL_ALONE.test(second))) {
    return `${first}: ${second}${more.length ? ` (${more.join(", ")})` : ""}`;
  }
  const listed = inList || headingOf(first, inList, toEnglish).key in LISTS;
  return listed && divides && named ? [first, ...rest].join("; ") : tidy(raw);
}
