// The figures as text.
import { cpus, loadavg, totalmem } from "node:os";
import { measure as sizes } from "../size.js";

export const kB = (bytes) => (bytes / 1000).toFixed(1);

const COLUMNS = {
  Clicks: ({ clicks }) => clicks,
  Writes: ({ writes }) => writes,
  kB: ({ bytes }) => kB(bytes),
  Sheets: ({ sheets }) => sheets,
  Cards: ({ cards }) => cards,
  Other: ({ others }) => others,
  ms: ({ ms }) => Math.round(ms),
};

/** One figure where the worlds agree, and "usual / large" where they do not. */
export const cells = (results) => Object.values(COLUMNS).map((read) => [...new Set(results.map(read))].join(" / "));

export const ratio = ([usual, large]) => (large ? `×${(large / usual).toFixed(1)}` : "");

/** A Markdown table under a heading. The first line holds the columns' names. */
export function section(title, [head, ...body]) {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...body].map((line) => String(line[column]).length)));
  const lines = [head, widths.map((width) => "-".repeat(width)), ...body];
  const text = lines.map(
    (line) => `| ${line.map((cell, column) => String(cell).padEnd(widths[column])).join(" | ")} |`,
  );
  return `### ${title}\n\n${text.join("\n")}\n`;
}

export const groupSection = (title, rows) =>
  section(title, [
    ["Action", "Through", ...Object.keys(COLUMNS), "Growth"],
    ...rows.map(({ name, via, results }) => [name, via, ...cells(results), ratio(results.map(({ ms }) => ms))]),
  ]);

export function heading() {
  const { scripts, total } = sizes();
  const machine = `${cpus().length} × ${cpus()[0].model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  return `${machine}, Node ${process.versions.node}, load ${loadavg()[0].toFixed(1)}.
Loaded at start: ${scripts} scripts, ${kB(total)} kB gzip with the styles.
A cell reads "usual / large" where the worlds differ. Sheets, Cards and Other count the templates that both clients drew.
`;
}
