// Reads one list of a block: its heading, and the lines under it.
import { readEntries } from "./entries";
import { addRemark, isLevelled, SPECIALTIES, statesLevel, type TextItem, type Unread } from "./entry";
import { NOTHING } from "./format";
import { isBare, type Line } from "./lines";
import { COMMAS, masked, SEMICOLONS, splitAt } from "./scan";
import { runsOn } from "./wraps";

/** Without a bullet a line must look like an entry, so that stray prose is not taken in. */
function isEntry(type: string, line: Line, previous: Line, heading: Line): boolean {
  if (line.bullet || runsOn(previous)) return true;
  const oneToALine = !heading.rest && !previous.bullet;
  if (!isLevelled(type)) return oneToALine && !/[:：]/.test(masked(line.text));
  // "Feets: Heave 2" is a misspelt heading, and "Age: 34" no Skill unless its list is written that way.
  const [, before = "", afterColon] = /^([^:：([（]*)[:：] ?(.?)/u.exec(masked(line.text)) ?? [];
  const colonStyle = !heading.rest || /[:：]/.test(heading.rest);
  const labelled = afterColon !== undefined && !statesLevel(type, before);
  if (labelled && !(colonStyle && /[\p{Nd}(+]/u.test(afterColon))) return false;
  const shortName = oneToALine && line.text.split(" ").length <= 4 && !/[:：.]/.test(line.text);
  return shortName || splitAt(line.text, COMMAS + SEMICOLONS).some((piece) => statesLevel(type, piece));
}

/** Whether a line hangs under the entry above it, as a nested bullet does. */
function hangsUnder(type: string, line: Line, parent: Line): boolean {
  if (type === "skill" && SPECIALTIES.test(line.text)) return true;
  if (parent.key) return false;
  return line.indent >= parent.indent + 2 || (!!line.bullet && !parent.bullet && isLevelled(type));
}

/** A list in square brackets, or with numbers or bullets along its line, as an ordinary one. */
function unlisted(text: string): string {
  if (/^[-*–—] /.test(text)) return text.replace(/(?:^|,? )[-*–—] (?=\p{L})/gu, ";");
  if (/^1[.)] /.test(text)) return text.replace(/(?:^|,? )\d\d?[.)] (?=\p{L})/gu, ";");
  return text.replace(/^\[([^[\]]*)\]$/, "$1");
}

/** `seen` holds the names that the block has so far. */
export function readList(heading: Line, under: Line[], seen: Set<string>): [Line, TextItem | Unread][] {
  const type = heading.key;
  const read: [Line, TextItem | Unread][] = [];
  let parent: { line: Line; item: TextItem } | undefined;
  const take = (line: Line, text: string, single: boolean) => {
    const entries = NOTHING.test(text) ? [] : readEntries(type, text, single, seen);
    for (const entry of entries) read.push([line, entry]);
    const item = entries.at(-1);
    parent = item && !("code" in item) ? { line, item } : undefined;
  };

  take(heading, unlisted(heading.rest), false);
  for (const [at, line] of under.entries()) {
    const { text } = line;
    const previous = under[at - 1] ?? heading;
    const refuse = (code: string) => read.push([line, { code, text }]);
    const above = parent && !runsOn(previous) && hangsUnder(type, line, parent.line) ? parent.item : undefined;
    if (line.doubt) refuse(line.doubt);
    else if (above && !statesLevel(type, text)) addRemark(above, text);
    // The line above may be no item, but a label for those under it.
    else if (above && above.system.level === undefined) refuse("unclear");
    // Skills under a misspelt heading would otherwise pass for Traits.
    else if (!isLevelled(type) && /^[^\s"]+ \(?\d\)?(?:$|[,;]| \()/.test(text)) refuse("unclear");
    else if (!isEntry(type, line, previous, heading)) refuse("line");
    else take(line, text, !!line.bullet || (!heading.rest && [previous, under[at + 1]].some(isBare) && !runsOn(line)));
  }
  return read;
}
