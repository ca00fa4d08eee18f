// Quotes, brackets, separators and digits, in any script.
import { INVISIBLE } from "../../../common/words";

const QUOTED = /(?<![^\s,;:(（，；：、])(?:"(?:[^"\\]|\\.)*"|[“„][^“„”]*[”“])/gu;

/** The text with whatever is in quotes blanked out, so that only real punctuation is found, at the same places. */
export const maskQuotes = (text: string): string =>
  /["“„]/.test(text) ? text.replace(QUOTED, (quoted) => '"'.repeat(quoted.length)) : text;

/** A name without the quotes around it, if they enclose all of it. */
export function unquoted(text: string): string {
  const name = text.trim();
  if (!/^["“„]/.test(name) || name.match(QUOTED)?.[0] !== name) return name;
  const escaped = /\\(?:u([\da-f]{4})|(["\\]))/gi;
  return name.slice(1, -1).replace(escaped, (_all, code, plain) => plain ?? String.fromCharCode(parseInt(code, 16)));
}

const NEEDS_ESCAPE = new RegExp(String.raw`[*_\x60\ufb00-\ufb06]|\[(?=\/?[a-z])|\](?=\()|${INVISIBLE.source}`, "gi");

/** A name in quotes. What might be taken for Markdown or a tag, or be tidied away, is escaped. */
export function quoted(name: string): string {
  const escaped = (mark: string) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `"${name.replace(/["\\]/g, "\\$&").replace(NEEDS_ESCAPE, escaped)}"`;
}

export const COMMAS = ",，、،";
export const SEMICOLONS = ";；؛•·|";
export const OPENING = "([（";
export const CLOSING = ")]）";

/** The text with whatever is in quotes or brackets blanked out. */
export function maskBrackets(text: string): string {
  if (!/[([（]/.test(text)) return maskQuotes(text);
  let depth = 0;
  const blank = (mark: string) => {
    if (OPENING.includes(mark)) return depth++ ? '"' : mark;
    if (CLOSING.includes(mark)) depth = Math.max(0, depth - 1);
    return depth ? '"' : mark;
  };
  return maskQuotes(text).split("").map(blank).join("");
}

export const leavesBracketOpen = (text: string): boolean => !maskBrackets(`${text};`).endsWith(";");

/** Splits at these marks, except within quotes or brackets. */
export function splitAt(text: string, marks: string): string[] {
  const mask = maskBrackets(text);
  const parts: string[] = [];
  let start = 0;
  for (let at = 0; at < mask.length; at++) {
    if (!marks.includes(mask.charAt(at))) continue;
    parts.push(text.slice(start, at));
    start = at + 1;
  }
  return [...parts, text.slice(start)];
}

/** The parts of a list, trimmed and without empty ones. */
export const listParts = (text: string): string[] =>
  splitAt(text, COMMAS + SEMICOLONS).flatMap((part) => part.trim() || []);

/** A full stop at the end, unless it belongs to an abbreviation. */
export const FULL_STOP = /(?<!\.|\.\p{L}|\b(?:jr|sr|co|inc|ltd|etc))\.$/iu;

export const startsLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text);

const DIGIT = /\p{Nd}/u;

/** Digits of any script as 0 to 9. Unicode keeps each script's ten together and in order. */
export const plainDigits = (text: string): string =>
  text.replace(/\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let below = 0;
    while (DIGIT.test(String.fromCodePoint(code - below - 1))) below++;
    return String(below % 10);
  });
