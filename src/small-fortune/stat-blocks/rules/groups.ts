// Finds where each block starts, and which line is its name.
import { FULL_STOP, isLevelled, statesLevel } from "./entry";
import { FIELDS, FOREIGN, LISTS } from "./format";
import { isBare, type Line } from "./lines";
import { breaksOff, runsOn } from "./wraps";

/** The lines of one block. `head` is its name. */
export interface Group {
  head?: Line;
  body: Line[];
  keys: Set<string>;
  /** The key of the latest heading. */
  under: string;
}

type Role = "name" | "body" | "unclear";

const NAMING = ["name", "npc", "character"];
/** The order in which blocks are usually written. */
const ORDER = ["type", "concept", "dice", ...Object.keys(LISTS), "description"];
const TITLE = /[:：].|\b(?:characters|npcs|pcs|party|cast|crew|roster|session|chapter|part|act|scene|campaign)\b/i;
const PARTICLE = /^(?:the|of|de[lnrs]?|d[aiou]s?|v[ao]n|l[ae]|el|al|y|bin|ibn)$/;

/** Words about someone, such as "A burglar of some repute", as against a name. */
function isProse({ text, style }: Line): boolean {
  const words = text.split(" ");
  const small = words.filter((word) => /^\p{Ll}/u.test(word) && !PARTICLE.test(word)).length;
  return style === "italic" || small > 1 || (small > 0 && /^an? |[.!?]$/i.test(text));
}

const isTitle = (line: Line): boolean => !line.key && (TITLE.test(line.text) || isProse(line));
const isSubtitle = (line?: Line): boolean => !!line && isBare(line) && !line.depth && isProse(line);
const isStressed = ({ depth, style }: Line): boolean => depth > 0 || style === "bold";

/** Whether a heading from here on repeats one of the open block, before anything else could start a block. */
function repeats(lines: Line[], from: number, { keys }: Group, mayStart = isBare): boolean {
  for (let at = from, line = lines[at]; line && !mayStart(line); line = lines[++at]) {
    if (NAMING.includes(line.key) || (line.afterRule && at > from)) break;
    if (keys.has(line.key) && line.key !== "description" && line.key !== FOREIGN) return true;
  }
  return false;
}

/** Whether a bare line in a block is the next block's name, belongs to the lines above it, or might be either. */
function roleOf(lines: Line[], at: number, open: Group): Role {
  const from = at + (isSubtitle(lines[at + 1]) ? 2 : 1);
  const [line, next, last] = [lines[at], lines[from], open.body.at(-1)];
  if (!line || !next?.key || NAMING.includes(next.key) || !last || runsOn(last) || breaksOff(last)) return "body";
  if ((last.key && !last.rest) || (from > at + 1 && isProse(line))) return "body";
  const { under } = open;
  if (under === "description" && FULL_STOP.test(line.text)) return "body";
  const levelled = under in LISTS && isLevelled(under);
  const oneToALine = under in LISTS && isBare(last);
  if (repeats(lines, from, open)) {
    const doubtful = isProse(line) || (oneToALine && (from > at + 1 || (levelled && statesLevel(under, line.text))));
    return doubtful && !isStressed(line) ? "unclear" : "name";
  }
  if (isProse(line) || /[:：]./.test(line.text) || (levelled && statesLevel(under, line.text))) return "body";
  const isClosed = under in FIELDS && under !== "concept";
  if (isClosed || (isStressed(line) && !oneToALine)) return "name";
  // A block starts as the one before it did, or further up in the usual order.
  const [first = ""] = open.keys;
  const startsOver = ORDER.includes(next.key) && ORDER.indexOf(next.key) < ORDER.indexOf(first);
  if (!oneToALine) return startsOver && !/^\p{Ll}/u.test(line.text) ? "name" : "unclear";
  return startsOver && (!(next.key in LISTS) || (levelled && statesLevel(under, last.text))) ? "unclear" : "body";
}

/** The same for a bullet, which is a name if the block before it has its name in such a bullet. */
function roleOfBullet(lines: Line[], at: number, open?: Group): Role {
  const [line, next, last] = [lines[at], lines[at + 1], open?.body.at(-1)];
  if (!line || !next?.key || NAMING.includes(next.key)) return "body";
  if (!open || !last) return !open?.head || isTitle(open.head) ? "name" : "body";
  if ((last.key && !last.rest) || (open.under in LISTS && statesLevel(open.under, line.text))) return "body";
  const isLike = (other?: Line) => other?.bullet === line.bullet && other.indent === line.indent;
  if (isLike(open.head) && (last.key || !isLike(last))) return "name";
  return repeats(lines, at + 1, open, (later) => !later?.key) ? "unclear" : "body";
}

/** A line of dashes ends a block, unless it underlines a heading or only parts one list from the next. */
function endsAtRule({ body, keys }: Group, { key }: Line): boolean {
  const last = body.at(-1);
  return !!last && !(last.key && !last.rest && !key) && !((key in LISTS || key === "description") && !keys.has(key));
}

/** Lines above a name, with nothing of their own under them, are titles. */
export function groupsOf(lines: Line[]): { groups: Group[]; titles: Line[] } {
  const [groups, titles]: [Group[], Line[]] = [[], []];
  const sectionDepths = new Set(lines.filter(({ key }) => key in LISTS).map(({ depth }) => depth));
  let open: Group | undefined;
  const begin = (head?: Line) => {
    if (open?.head && !open.head.key && !open.body.length) {
      titles.push(open.head);
      groups.pop();
    }
    groups.push((open = { head, body: [], keys: new Set(), under: "" }));
    return open;
  };
  const add = (line: Line) => {
    const group = open ?? begin();
    group.body.push(line);
    if (line.key) group.keys.add((group.under = line.key));
  };
  const place = (line: Line, role: Role) =>
    role === "name" ? begin(line) : add(role === "unclear" ? { ...line, doubt: role } : line);

  /** A Markdown heading below the name's is a section if the lists have its level, or if only text is under it. */
  const isSection = ({ depth }: Line, next: Line | undefined, { head, body }: Group) =>
    depth > (head?.depth ?? 0) &&
    (sectionDepths.has(depth) || (body.length > 0 && !!next && !next.key && !next.depth && next.style === "plain"));

  /** A second line before any heading: words about the name above, or a name under a title. */
  const underHead = (line: Line, head: Line) => {
    const titled = isTitle(head);
    // "Ada" right above "Burglar" may as well be a name above a concept.
    const close = !head.depth && !line.afterRule && line.number === head.number + 1;
    const lesser = !isStressed(line) && !titled && (close || head.depth > 1 || head.style === "bold");
    if (head.key && !head.rest) head.rest = line.text;
    else if (line.style === "italic" || (isProse(line) && !titled && !/[:：]/.test(line.text) && !head.key)) {
      add({ ...line, key: "concept", rest: line.text });
    } else if (head.key || /[:：]/.test(line.text)) add(line);
    else if (lesser) add({ ...line, doubt: "concept" });
    else begin(line);
  };

  for (const [at, line] of lines.entries()) {
    if (open && line.afterRule && endsAtRule(open, line)) open = undefined;
    if (NAMING.includes(line.key)) {
      if (open && !open.head) open.head = line;
      else begin(line);
    } else if (line.key || line.doubt) add(line);
    else if (line.bullet) place(line, roleOfBullet(lines, at, open));
    else if (!open) begin(line);
    else if (line.depth && isSection(line, lines[at + 1], open)) add({ ...line, key: FOREIGN });
    else if (line.depth) begin(line);
    else if (open.head && !open.body.length) underHead(line, open.head);
    else place(line, roleOf(lines, at, open));
  }
  return { groups, titles };
}
