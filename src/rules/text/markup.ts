// Markdown, BBCode and the like, as chat programs, forums and note apps leave them in pasted text.

const TAG = String.raw`\[\/?(?:b|i|u|list|quote|code|center|size|color)(?:=[^\]]{1,30})?\]`;
const LINK = /\[([^[\]]+)\]\(https?:[^\s()[\]]*\)/g;
const TAGS = new RegExp(TAG, "gi");
const EMPHASIS = /(?<![\p{L}\p{N}])([*_`])(?! )([^*_`]+)(?<! )\1(?![\p{L}\p{N}])/gu;
const MARKED = new RegExp(String.raw`\*\*|__|(?<![\p{L}\p{N}])[*_\x60]|\]\(|${TAG}`, "iu");

/** Whether some of this text might be taken for markup. */
export const hasMarkup = (text: string): boolean => MARKED.test(text);

/** A line without emphasis, tags, invisible marks and odd spaces. */
export const tidy = (line: string): string =>
  line
    .normalize("NFC")
    .replace(/^\s*\[\*\]/, "- ")
    .replace(TAGS, "")
    .replace(LINK, "$1")
    .replace(/\*\*|__|[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .replace(EMPHASIS, "$2")
    .trim();

/** How a whole line is set. */
export function styleOf(line: string): "bold" | "italic" | "plain" {
  if (/^(?:\*\*|__|\[b\])/i.test(line)) return /[*_\]]$/.test(line) ? "bold" : "plain";
  return /^(?:([*_])[^*_ ][^*_]*\1|\[i\].*\])$/i.test(line) ? "italic" : "plain";
}

/** A row of a Markdown table as an ordinary line: "| Sword | 4 | duels |" is "Sword: 4 (duels)". */
export function untabled(line: string): string {
  if (!line.startsWith("|")) return line;
  const cells = line.split("|").map((cell) => cell.trim());
  const [first = "", second, ...more] = cells.filter((cell) => !/^[-–—:]*$/.test(cell));
  if (/^(?:level|lvl|rank|value)$/i.test(second ?? "")) return /^(?:name|field)$/i.test(first) ? "" : `${first}:`;
  return first + (second ? `: ${second}` : "") + (more.length ? ` (${more.join(", ")})` : "");
}
