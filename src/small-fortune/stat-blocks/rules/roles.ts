// Says what a line without a heading may be. Where there is more than one answer, the user is asked.
import { MAX_ENTRY, SPECIALTIES, statesLevel } from "./entries/entry-parts";
import { FIELDS, NAMING, TOTAL } from "./fields";
import { isLevelled, LISTS } from "./format";
import { splitDice } from "./headings";
import type { Line } from "./lines";
import type { Kinds } from "./questions";
import { COMMAS, FULL_STOP, leavesBracketOpen, listParts, maskBrackets, SEMICOLONS, startsLowerCase } from "./scan";

/** What has been read of the current block. */
export interface Context {
  head?: Line;
  /** The latest heading. */
  section?: Line;
  /** The latest line that was not a remark. */
  previous?: Line;
  /** The keys of its headings, in order. */
  keys: Set<string>;
}

/**
 * A role is the key of a heading, or "entry" of the current list, "remark" on the entry above, "join" to the line
 * above, or "skip". The likeliest comes first. `labelled` says that the line is a heading that we do not know.
 */
export interface Roles {
  roles: Kinds;
  cause?: string;
  optional?: boolean;
  labelled?: boolean;
}

const certain = (role: string): Roles => ({ roles: [role] });
const either = (cause: string, ...roles: Kinds): Roles => ({ cause, roles });

/** Unknown text may be a secret, so it goes to the GM's notes unless the user says otherwise. */
const unknownHeading = (...more: string[]): Roles => ({
  ...either("heading", "gmNotes", "description", ...more, "skip"),
  labelled: true,
});

/** The order in which blocks are usually written. */
const ORDER = ["type", "concept", "dice", ...Object.keys(LISTS), "description"];
const PARTICLE = /^(?:the|of|de[lnrs]?|d[aiou]s?|v[ao]n|l[ae]|el|al|y|bin|ibn)$/;
const TITLE_WORDS =
  /[:：].|\b(?:characters|npcs|pcs|party|cast|crew|roster|session|chapter|part|act|scene|campaign)\b/i;
export const LABEL = /^([^\s:：]+(?: [^\s:：]+){0,3}?) ?[:：](?!\/|\d\d) ?/;

/** Words about someone, such as "A burglar of some repute", as against a name. */
function isPhrase(text: string): boolean {
  const lowerCase = text.split(" ").filter((word) => startsLowerCase(word) && !PARTICLE.test(word)).length;
  return lowerCase > 1 || (lowerCase > 0 && /^an? |[.!?]$/i.test(text));
}

const isSubtitle = (line?: Line): boolean =>
  !!line && !line.key && !line.bullet && !line.depth && (line.style === "italic" || isPhrase(line.text));

const sameBullet = (line: Line, other?: Line): boolean => other?.bullet === line.bullet && other.indent === line.indent;

export const endsWithSeparator = ({ text }: Line): boolean => (COMMAS + SEMICOLONS).includes(text.slice(-1));

/** Whether the line above plainly breaks off, as lines of a PDF do. */
function continuesAbove({ text, bullet }: Line, above: Line, key: string): boolean {
  if (bullet || !above.content || above.text.length > MAX_ENTRY) return false;
  if (/ (?:an?|the|and|or|my|our|their)$/.test(above.text) || leavesBracketOpen(above.text)) return true;
  if (key in LISTS) return isLevelled(key) && /^\(|^\p{Nd}+(?:$|[,;]| \()/u.test(text);
  const midSentence = startsLowerCase(text) && !/[.!?]$/.test(above.text) && !LABEL.test(text);
  const unfinished = endsWithSeparator(above) || / (?:of|to|in|on|at|by|for|from|with)$/.test(above.text);
  return ["concept", "description", "gmNotes"].includes(key) && (midSentence || (unfinished && !LABEL.test(text)));
}

/** The second line of a block: words about the name above, or a name under a title. */
function underName(line: Line, head: Line): Roles {
  const titled = !head.key && (TITLE_WORDS.test(head.text) || isPhrase(head.text));
  if (LABEL.test(line.text) && line.text.at(-1) !== ":")
    return titled ? certain("name") : unknownHeading(...Object.keys(LISTS));
  if (line.style === "italic" || (isPhrase(line.text) && !titled)) return certain("concept");
  const isLesser = line.style !== "bold" && (head.depth > 1 || head.style === "bold" || !!head.key);
  const adjacent = !head.depth && line.style !== "bold" && line.number === head.number + 1;
  if (head.key || (!titled && !line.afterRule && (isLesser || adjacent))) {
    return either("concept", "concept", "name", "skip");
  }
  return certain("name");
}

/** Whether a line is the next block's name, going by the headings that follow it. */
function startsBlock(line: Line, following: Line[], { head, section, previous, keys }: Context): boolean | "maybe" {
  if (!section || !previous?.content || endsWithSeparator(previous)) return false;
  if (isPhrase(line.text) || /[:：]./.test(line.text) || FULL_STOP.test(line.text)) return false;
  if (section.key in LISTS && statesLevel(section.key, line.text)) return false;
  if (line.afterRule) return true;
  if (!following[0]?.key && !following[1]?.key) return false;

  const after = following.slice(isSubtitle(following[0]) ? 1 : 0);
  const end = after.findIndex(({ key, bullet }) => NAMING.includes(key) || (!key && (!bullet || line.bullet)));
  const headings = after.slice(0, end < 0 ? undefined : end).map(({ key }) => key);
  const [next] = headings;
  if (!next) return false;
  const repeats = headings.some((key) => keys.has(key) && (key in LISTS || key in FIELDS));
  if (line.bullet) {
    return (sameBullet(line, head) && (previous === section || !sameBullet(line, previous))) || (repeats && "maybe");
  }
  if (repeats) return true;
  const [first = ""] = keys;
  const startsOver = ORDER.includes(next) && ORDER.indexOf(next) < ORDER.indexOf(first);
  const oneToALine = section.key in LISTS && previous !== section && !previous.bullet;
  if (oneToALine) return startsOver && (!(next in LISTS) || statesLevel(section.key, previous.text)) && "maybe";
  const takesOneLine = section.key in FIELDS && section.key !== "concept";
  return takesOneLine || line.style === "bold" || (startsOver && !startsLowerCase(line.text)) || "maybe";
}

function inList(line: Line, section: Line, above: Line): Roles {
  const { text, bullet } = line;
  const type = section.key;
  const hasLevel = listParts(text).some((part) => statesLevel(type, part));
  if (type === "skill" && SPECIALTIES.test(text)) return certain("remark");
  if (endsWithSeparator(above)) return certain("entry");
  const nested =
    above !== section &&
    above.key === type &&
    (line.indent >= above.indent + 2 || (!!bullet && !above.bullet && isLevelled(type)));
  if (nested && !hasLevel) return certain("remark");
  if (nested && !statesLevel(type, above.text)) return either("unclear", "entry", "remark", "skip");
  // Skills under a misspelt heading would otherwise pass for Traits.
  if (!isLevelled(type) && /^[^\s"]+ \(?\d\)?(?:$|[,;]| \()/.test(text))
    return either("unclear", "entry", "skill", "skip");
  if (bullet) return certain("entry");

  const oneToALine = !section.content && !above.bullet;
  const [label = "", word = ""] = LABEL.exec(maskBrackets(text)) ?? [];
  const levelAfterColon =
    /^[\p{Nd}(+]/u.test(text.slice(label.length)) && (oneToALine || /[:：]/.test(section.content));
  if (label && !statesLevel(type, word) && !(isLevelled(type) && levelAfterColon)) {
    return unknownHeading("entry", ...Object.keys(LISTS).filter((other) => other !== type));
  }

  const lastAbove = listParts(above.content).at(-1) ?? "";
  const midSentence = startsLowerCase(text) && /\p{Lu}/u.test(above.content) && !/[.!?]$/.test(above.content);
  if (midSentence && above.bullet && !(hasLevel && statesLevel(type, lastAbove))) return certain("join");
  // "Fast" and "Talk 2" are one Skill, but "Law" and "Ride 2" are two.
  const levelMissing = hasLevel && listParts(above.content).some((part) => statesLevel(type, part));
  const mayWrap = oneToALine ? midSentence && lastAbove.split(" ").length > 4 : midSentence || levelMissing;
  if (lastAbove && !statesLevel(type, lastAbove) && (mayWrap || /\p{L}-$/u.test(lastAbove))) {
    return either("wrap", "join", "entry", "skip");
  }
  const isShort = text.split(" ").length <= 4 && !text.includes(".");
  if (hasLevel || (oneToALine && (isShort || !isLevelled(type)))) return certain("entry");
  return isShort
    ? either("line", "entry", "description", "gmNotes", "skip")
    : either("line", "gmNotes", "description", "entry", "skip");
}

function inSection(line: Line, section: Line, above: Line): Roles {
  if (section.key in LISTS) return inList(line, section, above);
  if (section.key === "gmNotes") return certain("gmNotes");
  if (LABEL.test(maskBrackets(line.text))) return unknownHeading(...Object.keys(LISTS));
  if (section.key === "description") return certain("description");
  const roles: Kinds = ["gmNotes", "description", "skip"];
  return statesLevel("skill", line.text) ? either("line", "skill", ...roles) : either("line", ...roles);
}

/** A line with a dice count is an NPC, except that "Sword 4 dice" in a list is an entry. */
function withDice(line: Line, name: string, { head, section, previous }: Context): Roles {
  const key = section?.key ?? "";
  if (!previous || line.depth || line.afterRule) return certain("name");
  if (key === "description" || key === "gmNotes") {
    return isPhrase(name) || /(?:^| )\p{Ll}+ \d+ ?d\w+\.$/u.test(line.text)
      ? either("npc", key, "name")
      : certain("name");
  }
  if (!(key in LISTS)) return certain("name");
  if (endsWithSeparator(previous) || !previous.content || (line.bullet && !sameBullet(line, head)))
    return certain("entry");
  if (previous === section || previous.key !== key || previous.bullet !== line.bullet) return certain("name");
  return splitDice(previous.text) ? either("npc", "entry", "name") : either("npc", "name", "entry");
}

/** A Markdown heading is a name, unless it is below the name's level and seems to head a section. */
function markdownHeading({ depth }: Line, following: Line[], { head, section }: Context): Roles {
  if (depth <= (head?.depth ?? 0)) return certain("name");
  const [next] = following;
  const besideOurs = section?.depth === depth || following.some((line) => line.key in LISTS && line.depth === depth);
  const headsText = !!section && !!next && !next.key && !next.depth && next.style === "plain";
  return besideOurs || headsText ? unknownHeading("name", ...Object.keys(LISTS)) : certain("name");
}

/** Whether a line is a bullet, an indented line or a subheading of a section. */
function isNestedUnder(line: Line, section: Line, head?: Line): boolean {
  if (NAMING.includes(line.key) || line.afterRule) return false;
  const bulleted = !!line.bullet && !sameBullet(line, section) && !sameBullet(line, head);
  return bulleted || line.indent > section.indent + 1 || (section.depth > 0 && line.depth > section.depth);
}

/** `following` holds the next lines. */
export function rolesOf(line: Line, following: Line[], context: Context): Roles {
  const { head, section, previous = head } = context;
  const key = section?.key ?? "";
  if (section && key === "gmNotes" && isNestedUnder(line, section, head)) return certain("gmNotes");
  if (line.key) return certain(line.key);
  const awaitsValue = !!previous?.key && !previous.content && (previous === head || key in FIELDS);
  if (awaitsValue && !line.depth) return certain("join");
  if (TOTAL.test(line.text) && /\d/.test(line.text)) return either("total", "skip", key in LISTS ? "entry" : "gmNotes");
  const npc = splitDice(line.text);
  if (npc && !/[:：]/.test(npc.name)) return withDice(line, npc.name, context);
  if (!previous) return certain("name");
  if (line.depth) return markdownHeading(line, following, context);
  if (!section) return underName(line, previous);
  if (!line.afterRule && continuesAbove(line, previous, key)) return certain("join");

  const isName = startsBlock(line, following, context);
  if (isName === true) return certain("name");
  const within = inSection(line, section, previous);
  return isName ? { ...within, cause: within.cause ?? "unclear", roles: [...within.roles, "name"] } : within;
}
