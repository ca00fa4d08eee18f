// Rows of tables: Markdown's, and those that a word processor or a spreadsheet copies with tabs between the cells.
import { LEVEL_ALONE } from "./entry";
import { LISTS } from "./format";
import { headingOf, keyOf, type English } from "./headings";
import { tidy } from "./markup";

const PIPED = /^\s*\|/;

/** The cells of a line, which has just one unless it is a row. */
export function cellsOf(raw: string): string[] {
  const cells = PIPED.test(raw) ? raw.split("|").slice(1) : raw.split("\t");
  return cells.map(tidy).map((cell) => (cells.length > 1 && /^[-–—:]*$/.test(cell) ? "" : cell));
}

/** Whether a row heads a table with one actor to a row, as "Name, Dice, Skills" does. */
export const headsActors = ([first = "", second = ""]: string[], english: English): boolean =>
  !!keyOf(second, english) && keyOf(first, english) === "name";

/** A row of such a table as the lines of a block. */
export const actorLines = (columns: string[], cells: string[]): string[] =>
  cells.flatMap((cell, at) => (cell || !at ? `${columns[at] || "?"}: ${cell}` : []));

/** Any other row as one line: "Sword, 4, duels" is "Sword: 4 (duels)". `list` is the list that it is under, if any. */
export function rowLine(raw: string, cells: string[], list: string, english: English): string {
  const [first = "", second = "", ...more] = cells.filter(Boolean);
  if (!second) return first;
  if (/^(?:level|lvl|rank|value)$/i.test(english(second))) {
    return /^(?:name|field)$/i.test(english(first)) ? "" : `${first}:`;
  }
  const [piped, key, rest] = [PIPED.test(raw), keyOf(first, english), [second, ...more]];
  // A tab may also stand for a space, so it divides a list only before capitals.
  const divides = piped || rest.every((cell) => /^\p{Lu}/u.test(cell));
  if (key in LISTS) return `${first}: ${rest.join(divides ? "; " : " ")}`;
  if (key && !(list && LEVEL_ALONE.test(second))) {
    return [first, ...rest].map((cell, at) => (at % 2 === 0 && keyOf(cell, english) ? `${cell}:` : cell)).join(" ");
  }
  // A bullet or a heading before a tab is no cell.
  const named = /\p{L}/u.test(first) && !/^\(?\w[.)]$|[:：]$/.test(first);
  if (piped || (named && LEVEL_ALONE.test(second)))
    return `${first}: ${second}${more.length ? ` (${more.join(", ")})` : ""}`;
  const listed = (headingOf(first, list, english).key || list) in LISTS;
  return listed && divides && named ? [first, ...rest].join("; ") : tidy(raw);
}
