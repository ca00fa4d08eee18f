// Divides one line of a list into its items.
import { comparable } from "../../../common/words";
import { isLevelled, MAX_NAME, parted, readEntry, statesLevel, type TextItem, type Unread } from "./entry";
import { tidy } from "./markup";
import { COMMAS, masked, outer, SEMICOLONS, splitAt, startsSmall } from "./scan";

export { isLevelled } from "./entry";

/** "Law 2 and Ride 1" as two entries. Such a word or mark divides only where every part has a level. */
function unchained(type: string, text: string): string[] {
  // Traits have no levels to go by, but three in a row are a list.
  const row = type === "trait" && text === outer(text) ? text.split(/ ?\/ ?| [–—-] /) : [];
  if (row.length > 2) return row.filter(Boolean);
  const parts: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of outer(text).matchAll(
    /(?<=[\p{Nd})\]])(?: (?:and|[&+/–—-])|\.) |(?<=\p{Nd})\/(?=\p{L})/giu,
  )) {
    // In "Rage 1 - hurts for 2" the dash starts a remark.
    if (/[–—-]/.test(mark) && startsSmall(text.charAt(index + mark.length)) && !startsSmall(text)) continue;
    parts.push(text.slice(start, index));
    start = index + mark.length;
  }
  parts.push(text.slice(start));
  return parts.every((part) => statesLevel(type, part)) ? parts : [text];
}

/** A clause that belongs to the words before its comma, as in "Find my brother, who vanished". */
const CLAUSE = /^ (?:who|whom|whose|which|but|because|or|if|unless|until|even (?:if|when|though)|whatever|no matter) /;
/** A character's three Traits, as "Quick, Nosy and Tall". */
const THREE = /^([^,;"“(]+,[^,;"“(]+?) (?:and|&) (?=[^,;"“(]+$)/;

function divided(type: string, line: string, single: boolean): string[] {
  const parts = splitAt(line, SEMICOLONS);
  // A semicolon that only ends the line leaves the commas to divide it.
  const keepsCommas = single || parts.length > (parts.at(-1) ? 1 : 2);
  const texts: string[] = [];
  /** Whether the last text is a name still waiting for its level, or has a remark that may go on. */
  let [waiting, remarking] = [false, false];
  let at = -1;
  for (const part of parts) {
    waiting = false;
    for (const piece of splitAt(part, COMMAS)) {
      const mark = line.charAt(at);
      at += piece.length + 1;
      if (!piece.trim()) continue;
      const levelled = statesLevel(type, piece);
      const afterComma = !!mark && COMMAS.includes(mark) && texts.length > 0;
      const goesOn: boolean = remarking && !levelled && (startsSmall(piece.trim()) || (single && afterComma));
      if (goesOn || waiting || (afterComma && !isLevelled(type) && CLAUSE.test(piece)))
        texts[texts.length - 1] += mark + piece;
      else texts.push(texts.length ? piece.replace(/^ (?:and|&) /, "") : piece);
      remarking = goesOn || !!parted(type, piece)[1];
      if (!goesOn) waiting = !levelled && keepsCommas;
    }
  }
  return texts.flatMap((text) => unchained(type, text.trim()));
}

/**
 * The items on one line. Semicolons always divide them. Commas do too, unless the line has semicolons or is `single`,
 * such as a bullet point: there a comma divides only after a level, so "Old Tobin, fence 2" stays whole.
 * A name that is among those `seen` may come again only in quotes.
 */
export function readEntries(
  type: string,
  raw: string,
  single: boolean,
  seen = new Set<string>(),
): (TextItem | Unread)[] {
  const line = tidy(raw);
  // A row of dots or stars is a level in some games, and what is struck out may or may not be wanted.
  if (/••|[●★]/.test(masked(line))) return [{ code: "level", text: line }];
  if (masked(line).includes("~~")) return [{ code: "struck", text: line }];
  const listed = type === "trait" && !single && line.length < MAX_NAME ? line.replace(THREE, "$1, ") : line;
  return divided(type, listed, single).map((text) => {
    const entry = readEntry(type, text);
    if ("code" in entry) return entry;
    const key = `${type} ${comparable(entry.name)}`;
    if (seen.has(key) && !masked(text).startsWith('"')) return { code: "again", text };
    seen.add(key);
    return entry;
  });
}
