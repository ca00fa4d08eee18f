// Tables with one actor to a row: CSV, TSV and Markdown's. Each row is written out as the lines of a block.
import Papa from "papaparse";
import { NAMING, TOTAL } from "./fields";
import { LISTS, NOTHING } from "./format";
import { headingOf, keyOf, type ToEnglish } from "./headings";
import { tidy } from "./markup";
import type { Kinds, Questions } from "./questions";
import { quoted } from "./scan";
import { isBlank, isLevelTitle } from "./table-rows";

export interface NumberedText {
  /** Its line in the pasted text, from 1. */
  number: number;
  text: string;
}

interface Column {
  title: string;
  /** The key of its heading, or "" if it is not one of ours. */
  key: string;
  /** What is done with a column that has no key. */
  use?: string;
}

interface Table {
  delimiter: string;
  columns: Column[];
  nameColumn: number;
}

interface Row {
  cells: string[];
  /** The text that it takes up, with its line end. */
  source: string;
  badQuotes: boolean;
}

/** An unknown column may hold secrets, so it goes to the GM's notes unless the user says otherwise. */
const COLUMN_USES: Kinds = ["gmNotes", "description", "skill", "skip"];

function columnOf(cell: string, toEnglish: ToEnglish): Column {
  const title = tidy(cell)
    .replaceAll("_", " ")
    .replace(/ ?[:*]$/, "");
  const [, word = title, unit = ""] = /^(.+?) ?[([](.*)[)\]]$/.exec(title) ?? [];
  const key = keyOf(word, toEnglish);
  // "Dice (d6)" is the dice, but "Notes (GM only)" is no description.
  return key && !(unit && (key === "description" || key === "detail")) ? { title: word, key } : { title, key: "" };
}

/** The table that this line is the header of, if it is one. */
function tableAt(line: string, toEnglish: ToEnglish): Table | undefined {
  for (const delimiter of ["\t", ";", ",", "|"].filter((mark) => line.includes(mark))) {
    const cells = Papa.parse<string[]>(line, { delimiter }).data[0] ?? [];
    const columns = cells.map((cell) => columnOf(cell, toEnglish));
    // "Monster, Dice" has its names in the first column.
    const [first] = columns;
    const known = columns.map(({ key }) => key);
    if (
      first &&
      /^\D+$/.test(first.title) &&
      !first.key &&
      known.includes("dice") &&
      !NAMING.some((key) => known.includes(key))
    )
      first.key = "name";
    const titles = columns.flatMap(({ title }) => title || []);
    const nameColumn = NAMING.map((name) => columns.findIndex(({ key }) => key === name)).find((at) => at >= 0);
    if (nameColumn === undefined || titles.length < 2 || titles.some((title) => /[:：]/.test(title))) continue;

    const keys = columns.flatMap(({ key }) => (key && !NAMING.includes(key) ? key : []));
    // "Name | Level | Notes" heads a list of items, and "Name | Thug | Dice | 3" is part of one block.
    const listsItems = titles.map(toEnglish).some(isLevelTitle) && keys.every((key) => key === "description");
    const isCsv = delimiter === "," || delimiter === ";";
    const holdsValues = !isCsv && !columns[nameColumn + 1]?.key && titles.some((title) => /(?:^| )\d+$/.test(title));
    if (listsItems || holdsValues || (!keys.length && !(isCsv && nameColumn === 0))) continue;
    for (const column of columns) if (column !== columns[nameColumn] && NAMING.includes(column.key)) column.key = "";
    return { delimiter, columns, nameColumn };
  }
  return undefined;
}

/** The row at the start of a text. */
function firstRow(text: string, delimiter: string): Row {
  // Markdown has no quoted cells.
  const quoteChar = delimiter === "|" ? "\0" : '"';
  const line = text.slice(0, text.indexOf("\n") + 1);
  const input = line.includes(quoteChar) ? text : line;
  const config = { delimiter, quoteChar, newline: "\n", preview: 1, fastMode: false } as const;
  const { data, errors, meta } = Papa.parse<string[]>(input, config);
  // A quote that is not closed would take in the rows below.
  if (errors.length) return { cells: line.split(delimiter), source: line, badQuotes: true };
  return { cells: data[0] ?? [], source: text.slice(0, meta.cursor), badQuotes: false };
}

/** Whether this is ordinary text below a table. */
function endsTable({ cells }: Row, afterBlankLine: boolean, toEnglish: ToEnglish): boolean {
  const first = tidy(cells[0] ?? "");
  if (cells.length === 1 && first && (afterBlankLine || /^\P{L}|\(\d/u.test(first))) return true;
  return /[:：]./.test(first) && !!headingOf(first, false, toEnglish).key;
}

function cellLines({ title, key, use }: Column, cell: string): string[] {
  const lines = cell
    .split("\n")
    .map(tidy)
    .filter((line) => !isBlank(line) && !NOTHING.test(line));
  if (!lines.length || use === "skip") return [];
  if (key === "description" || key === "gmNotes") return lines.map((line) => `${title}: ${line}`);
  if (key) return [`${title}: ${lines.join(key in LISTS ? "; " : " ")}`];
  if (use === "skill") return [`Skills: ${quoted(title)} ${lines.join(" ")}`];
  const text = quoted([title && `${title}:`, ...lines].join(" ").trim());
  return [`${use === "description" ? "Description" : "GM notes"}: ${text}`];
}

/** Why a row may be no actor, if there is a reason. */
function doubtAbout({ cells, badQuotes }: Row, { columns }: Table, name: string, filled: string[]): string {
  if (badQuotes || cells.slice(columns.length).some(tidy)) return "cells";
  if (TOTAL.test(name) || TOTAL.test(filled[0] ?? "")) return "total";
  return filled.length === 1 && /:|\.$|^#|(?: \p{Ll}+){3}/u.test(name) ? "row" : "";
}

function rowLines(row: Row, table: Table, number: number, questions: Questions): string[] {
  const { columns, nameColumn } = table;
  const filled = row.cells.map(tidy).filter((cell) => !isBlank(cell));
  if (!filled.length) return [];
  const name = tidy(row.cells[nameColumn] ?? "");
  const text = filled.join(", ");
  const cause = doubtAbout(row, table, name, filled);
  if (isBlank(name)) {
    questions.reject(number, cause || "nameless", text);
    return [];
  }
  if (cause && questions.choose(number, { cause, text }, ["skip", "actor"]) === "skip") return [];
  const others = columns.flatMap((column, at) => (at === nameColumn ? [] : cellLines(column, row.cells[at] ?? "")));
  // An empty cell for the dice may mean a character, or only that they were not filled in.
  const given = columns.filter((column, at) => cellLines(column, row.cells[at] ?? "").length).map(({ key }) => key);
  let heading = columns[nameColumn]?.key;
  if (
    heading === "name" &&
    columns.some(({ key }) => key === "dice") &&
    !given.includes("dice") &&
    !given.includes("type")
  ) {
    heading = questions.choose(number, { cause: "dice", text: name }, ["npc", "character"]);
  }
  return [`${heading}: ${name}`, ...others];
}

/** The lines of a text, with a block in place of each row of such a table. */
export function expandSpreadsheets(pasted: string, questions: Questions, toEnglish: ToEnglish): NumberedText[] {
  const lines: NumberedText[] = [];
  let rest = `${pasted.replace(/^\ufeff/, "").replace(/\r\n|[\v\f\r\u2028\u2029]/g, "\n")}\n`;
  let table: Table | undefined;
  let afterBlankLine = false;
  let number = 1;
  while (rest) {
    const line = rest.slice(0, rest.indexOf("\n"));
    const header = tableAt(line, toEnglish);
    const row = table && !header ? firstRow(rest, table.delimiter) : undefined;
    let source = `${line}\n`;
    if (header) {
      table = header;
      for (const column of header.columns.filter(({ key, title }) => !key && title)) {
        column.use = questions.choose(number, { cause: "column", text: column.title, optional: true }, COLUMN_USES);
      }
    } else if (table && row && !endsTable(row, afterBlankLine, toEnglish)) {
      for (const text of rowLines(row, table, number, questions)) lines.push({ number, text });
      source = row.source;
    } else {
      if (table) lines.push({ number, text: "---" });
      table = undefined;
      lines.push({ number, text: line });
    }
    afterBlankLine = !line.trim();
    number += source.split("\n").length - 1;
    rest = rest.slice(source.length);
  }
  return lines;
}
