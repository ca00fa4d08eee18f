// Divides one line of a list into its items.
import { comparable } from "../../../../common/words";
import { readEntry } from "./entry";
import { splitRemark, statesLevel } from "./entry-parts";
import { isLevelled, NOTHING, type TextItem } from "../format";
import { SKIP, type Doubt, type Reading } from "../questions";
import { COMMAS, maskQuotes, SEMICOLONS, splitAt, startsLowerCase } from "../scan";

export interface ListLine {
  type: string;
  text: string;
  /** It is expected to hold one entry, as a bullet point does, so a comma divides it only after a level. */
  single: boolean;
  ask: (doubt: Doubt) => Reading;
  /** The items that came before. A name may come again only in quotes. */
  seen?: Set<string>;
}

/** A clause that cannot stand alone, as in "Find my brother, who vanished". */
const CLAUSE = /^(?:who|whom|whose|which|but|because|or|if|unless|until|even|whatever|no matter) /;

function firstReading(type: string, text: string): TextItem[] {
  const entry = readEntry(type, text);
  return "type" in entry ? [entry] : (entry.readings[0].items ?? []);
}

/** Whether the comma between two texts is part of one entry. */
function commaJoins({ type, single, ask }: ListLine, before: string, after: string): boolean {
  if (splitRemark(type, before).remark && !statesLevel(type, after) && (single || startsLowerCase(after))) return true;
  if (statesLevel(type, before)) return false;
  if (single) return true;
  if (/["”]$/.test(before) || /^(?:["“„]|and |& )/.test(after)) return false;

  const changesCase = startsLowerCase(after) && !startsLowerCase(before);
  const sharesLevel = statesLevel(type, after) && (changesCase || type === "connection");
  if (!changesCase && !sharesLevel) return false;
  const text = `${before}, ${after}`;
  const one = { kind: "one", items: firstReading(type, text) };
  const two = { kind: "two", items: [before, after].flatMap((part) => firstReading(type, part)) };
  const likelyOne = sharesLevel || type === "connection" || CLAUSE.test(after);
  return ask({ cause: "comma", text, readings: likelyOne ? [one, two] : [two, one], optional: !likelyOne }) === one;
}

/** A list in square brackets, or with numbers or bullets along its line, as an ordinary one. */
function withoutListMarks(text: string): string {
  if (/^[-*–—] /.test(text)) return text.replace(/(?:^|,? )[-*–—] (?=\p{L})/gu, ";");
  if (/^1[.)] /.test(text)) return text.replace(/(?:^|,? )\d\d?[.)] (?=\p{L})/gu, ";");
  return text.replace(/^\[([^[\]]*)\]$/, "$1");
}

/** "Quick, Nosy and Tall" may be three Traits. */
function splitLastTrait({ type, single, ask }: ListLine, entries: string[]): string[] {
  const text = entries.at(-1) ?? "";
  const names = text.split(/ (?:and|&) /);
  if (type !== "trait" || single || entries.length < 2 || names.length !== 2 || /["“(]/.test(text)) return entries;
  const one = { kind: "one", items: firstReading(type, text) };
  const two = { kind: "two", items: names.flatMap((name) => firstReading(type, name)) };
  const chosen = ask({
    cause: "several",
    text,
    readings: entries.length === 2 ? [two, one] : [one, two],
    optional: true,
  });
  return chosen === one ? entries : [...entries.slice(0, -1), ...names];
}

/** Semicolons always divide entries. On a line that has them, a comma divides only after a level. */
function entriesOf(line: ListLine): string[] {
  const parts = splitAt(withoutListMarks(line.text), SEMICOLONS);
  const single = line.single || parts.length > (parts.at(-1) ? 1 : 2);
  return parts.flatMap((part) => {
    const entries: string[] = [];
    let end = -1;
    for (const piece of splitAt(part, COMMAS)) {
      const comma = part.charAt(end);
      end += piece.length + 1;
      const before = entries.at(-1);
      if (!piece.trim()) continue;
      if (before && commaJoins({ ...line, single }, before, piece.trim()))
        entries.push(entries.pop() + comma + piece.trimEnd());
      else entries.push(piece.replace(before ? /^ (?:and|&) / : /^/, "").trim());
    }
    return splitLastTrait({ ...line, single }, entries);
  });
}

export function readEntries(line: ListLine): TextItem[] {
  const { type, ask, seen = new Set() } = line;
  if (NOTHING.test(line.text)) return [];
  // A row of dots is a level in some games, but one dot divides a list.
  if (isLevelled(type) && maskQuotes(line.text).includes("••")) {
    return ask({ cause: "level", text: line.text, readings: [SKIP] }).items ?? [];
  }
  return entriesOf(line).flatMap((text) => {
    const entry = readEntry(type, text);
    const items = "type" in entry ? [entry] : (ask(entry).items ?? []);
    return items.flatMap((item) => {
      const key = `${type} ${comparable(item.name)}`;
      const repeated = seen.has(key) && !maskQuotes(text).startsWith('"');
      seen.add(key);
      if (!repeated) return item;
      return ask({ cause: "again", text, readings: [SKIP, { kind: "item", items: [item] }] }).items ?? [];
    });
  });
}
