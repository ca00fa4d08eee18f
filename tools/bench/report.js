// The figures as text, and their place in docs/dev/performance.md.
import { readFileSync, writeFileSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { measure as sizes } from "../size.js";

const PAGE = new URL("../../docs/dev/performance.md", import.meta.url);
const MARKED = /(<!-- figures -->)[^]*(<!-- end of figures -->)/;
const kB = (bytes) => (bytes / 1000).toFixed(1);

const COLUMNS = {
  Clicks: ({ clicks }) => clicks,
  Writes: ({ writes }) => writes,
  kB: ({ bytes }) => kB(bytes),
  Sheets: ({ sheets }) => sheets,
  Cards: ({ cards }) => cards,
  Other: ({ others }) => others,
  ms: ({ ms }) => Math.round(ms),
};

/** One figure where the sizes agree, and "usual / large" where they do not. */
export const cells = (results) => Object.values(COLUMNS).map((read) => [...new Set(results.map(read))].join(" / "));

function table(rows) {
  const lines = [
    ["Action", "Through", ...Object.keys(COLUMNS)],
    ...rows.map(({ name, via, results }) => [name, via, ...cells(results)]),
  ];
  const widths = lines[0].map((_, column) => Math.max(3, ...lines.map((line) => line[column].length)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  return lines.map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`).join("\n");
}

/** `rollBytes` is the size of a stored roll message in each world. */
export function report(groups, rollBytes) {
  const machine = `${cpus().length} × ${cpus()[0].model.trim()}, ${Math.round(totalmem() / 2 ** 30)} GB`;
  return [
    `Measured on ${machine}, with Node ${process.versions.node}.`,
    `- JavaScript and CSS loaded at start: ${kB(sizes().total)} kB gzipped.\n- A roll's stored message: ${rollBytes.map(kB).join(" / ")} kB.`,
    ...groups.flatMap(({ title, rows }) => [`### ${title}`, table(rows)]),
  ].join("\n\n");
}

export function writePage(figures) {
  const page = readFileSync(PAGE, "utf8").replace(MARKED, (_, start, end) => `${start}\n\n${figures}\n\n${end}`);
  writeFileSync(PAGE, page);
}
