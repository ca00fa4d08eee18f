// The small things that reading a stat block needs: quotes, brackets, separators and numbers in any script.

const QUOTED = /(?<![^\s,;:(（，；：、])(?:"(?:[^"\\]|\\.)*"|[“„][^“„”]*[”“])/gu;

/** The text with whatever is in quotes blanked out, so that only real punctuation is found, at the same places. */
export const masked = (text: string): string => text.replace(QUOTED, (quoted) => '"'.repeat(quoted.length));

/** A name without the quotes around it, if they enclose all of it. */
export function unquoted(text: string): string {
  const name = text.trim();
  if (name.match(QUOTED)?.[0] !== name) return name;
  const escaped = /\\(?:u([\da-f]{4})|(["\\]))/gi;
  return name.slice(1, -1).replace(escaped, (_all, code, plain) => plain ?? String.fromCharCode(parseInt(code, 16)));
}

/** A name in quotes. Stars and underscores are escaped, or they might be taken for Markdown. */
export const quoted = (name: string): string =>
  `"${name.replace(/["\\]/g, "\\$&").replace(/[*_]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`)}"`;

export const COMMAS = ",，、،";
export const SEMICOLONS = ";；؛•";
export const OPENING = "([（";
export const CLOSING = ")]）";

/** Splits at these marks, except within quotes or brackets. */
export function splitAt(text: string, marks: string): string[] {
  const mask = masked(text);
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < mask.length; at++) {
    const mark = mask.charAt(at);
    if (OPENING.includes(mark)) depth++;
    else if (CLOSING.includes(mark)) depth = Math.max(0, depth - 1);
    else if (!depth && marks.includes(mark)) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...parts, text.slice(start)];
}

const DIGIT = /\p{Nd}/u;

/** Digits of any script as 0 to 9. Unicode keeps each script's ten together and in order. */
export const plainDigits = (text: string): string =>
  text.replace(/\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let below = 0;
    while (DIGIT.test(String.fromCodePoint(code - below - 1))) below++;
    return String(below % 10);
  });

/** A line without Markdown emphasis, invisible marks and odd spaces. */
export const tidy = (line: string): string =>
  line
    .normalize("NFC")
    .replace(/\*\*|__|[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
