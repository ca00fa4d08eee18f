// Reads one item, or says in which ways it can be read.
import { comparable } from "../../../../common/words";
import { MAX_LEVEL } from "../../../rules/rolls/plan";
import {
  addRemark,
  isAbility,
  isLevel,
  itemOf,
  LEVEL_ALONE,
  MAX_ENTRY,
  otherLevel,
  partsOf,
  splitRemark,
  statesLevel,
  type Parts,
} from "./entry-parts";
import { isLevelled, MAX_NAME, TAGS, type TextItem } from "../format";
import { SKIP, type Doubt, type Reading } from "../questions";
import { FULL_STOP, leavesBracketOpen, maskBrackets, maskQuotes, unquoted } from "../scan";

/** From here on it probably is, as in "Colt 45". */
export const UNLIKELY_LEVEL = 10;
/** From here on, a number after Stuff or a Connection may be part of its name, as in "Precinct 9". */
const HIGH_LEVEL = 4;
/** What may be meant as a level, but is none: "Climb 3d6", "Luck 2/3", "Sword ●●○". */
const MALFORMED_LEVEL = /[ (]\p{Nd}*[d/]\p{Nd}| \p{Nd}+[dx]$|[●★]/iu;
/** A number that has more words after it, as in "Sword 4 and Law 2", with what divides them. */
const INNER_NUMBER = /(?<= [+x×]?\p{Nd}+|\(\p{Nd}+\))(?:(?: (?:and|[&+/–—-])|[.,])? |\/(?=\p{L}))/iu;

const reading = (kind: string, ...items: TextItem[]): Reading => ({ kind, items });

/** An entry as it was written, and taken apart. */
interface Entry extends Parts {
  type: string;
  text: string;
  remark: string;
}

type Found = Omit<Doubt, "text"> | undefined;

const asWritten = (entry: Entry): Reading => reading("item", itemOf(entry.type, entry, entry.remark));

const asOneName = ({ type, text }: Entry): Reading =>
  text.length > MAX_NAME ? SKIP : reading("whole", { type, name: text, system: {} });

/** "Sword 4 Law 2" may be two entries, and "Sword 4 rapier" one with a remark. */
function innerNumber(entry: Entry): Found {
  const { type, text, name, words, remark } = entry;
  const cause = "number";
  if (statesLevel(type, remark) || words.some((word) => LEVEL_ALONE.test(word))) {
    return { cause, readings: [asWritten(entry), SKIP] };
  }
  if (!INNER_NUMBER.test(maskBrackets(name)) && !/\(\p{Nd}+\) /u.test(maskQuotes(name))) return undefined;
  const pieces = text.split(INNER_NUMBER);
  const items = pieces.map((piece) => itemOf(type, partsOf(type, piece.replace(FULL_STOP, ""))));
  const [first] = items;
  const isValid = ({ name: itemName, system: { level = 0 } }: TextItem) =>
    itemName && Number.isInteger(level) && level > 0 && level <= MAX_LEVEL;
  if (!first || !isValid(first)) return { cause, readings: [asWritten(entry), SKIP] };
  if (items.every(isValid)) return { cause, readings: [reading("several", ...items), asWritten(entry)] };
  addRemark(first, pieces.slice(1).join(" "));
  return { cause, readings: [reading("remark", first), asWritten(entry)] };
}

/** A number at the end may be part of the name, and a word in brackets may be a misspelt tag. */
function doubtWithLevel(entry: Entry): Found {
  const { type, text, name, level, words } = entry;
  const endsName = type !== "skill" && name === unquoted(name) && text.startsWith(`${name} ${level}`);
  const numbered = { ...asWritten({ ...entry, name: `${name} ${level}`, level: "" }), kind: "whole" };
  if (endsName && Number(level) >= UNLIKELY_LEVEL) {
    return { cause: "named", readings: [numbered, isLevel(level) ? asWritten(entry) : SKIP] };
  }
  if (!isLevel(level)) return { cause: "level", readings: [SKIP, asOneName(entry)] };
  if (TAGS[type] && words.some((word) => !TAGS[type]?.has(comparable(word)))) {
    return { cause: "tag", readings: [asWritten(entry), SKIP] };
  }
  if (!endsName || isAbility(type) || Number(level) < HIGH_LEVEL) return undefined;
  return { cause: "named", readings: [asWritten(entry), numbered], optional: true };
}

function doubtWithoutLevel(entry: Entry): Found {
  const other = otherLevel(entry.name);
  if (!other) {
    const malformed = MALFORMED_LEVEL.test(maskBrackets(entry.name)) || /\(\d+[d/]\d+\)/.test(maskQuotes(entry.name));
    return malformed ? { cause: "level", readings: [SKIP, asOneName(entry)] } : undefined;
  }
  const levelled = { ...asWritten({ ...entry, ...other }), kind: "level" };
  if (isAbility(entry.type)) return { cause: "named", readings: [levelled, asWritten(entry)], optional: other.clear };
  return { cause: "named", readings: [asWritten(entry), levelled], optional: !/^\+?\p{Nd}/u.test(entry.name) };
}

/** Traits have no levels to go by, but three in a row may be a list. */
function chainedTraits(entry: Entry): Found {
  const names =
    entry.type === "trait" && entry.text === maskBrackets(entry.text) ? entry.text.split(/ ?\/ ?| [–—-] /) : [];
  if (names.length < 3 || !names.every(Boolean)) return undefined;
  const traits = names.map((name) => ({ type: "trait", name, system: {} }));
  return { cause: "several", readings: [reading("several", ...traits), asOneName(entry)] };
}

function doubtAbout(entry: Entry): Found {
  const { type, text, name, level, remark } = entry;
  if (maskQuotes(text).includes("~~")) return { cause: "struck", readings: [SKIP] };
  if (!unquoted(name).trim() || (isLevelled(type) && LEVEL_ALONE.test(name)))
    return { cause: "name", readings: [SKIP] };
  if (unquoted(name).length > MAX_NAME) return { cause: "long", readings: [SKIP] };
  if (leavesBracketOpen(name)) return { cause: "bracket", readings: [SKIP, asOneName(entry)] };
  const found = isLevelled(type)
    ? (innerNumber(entry) ?? (level ? doubtWithLevel(entry) : doubtWithoutLevel(entry)))
    : chainedTraits(entry);
  if (found || !remark || level || type === "skill") return found;
  return { cause: "remark", readings: [asWritten(entry), asOneName(entry)], optional: true };
}

/** The item that a text stands for, or the ways in which it can be read. */
export function readEntry(type: string, text: string): TextItem | Doubt {
  if (text.length > MAX_ENTRY) return { cause: "long", text, readings: [SKIP] };
  const { entry, remark } = splitRemark(type, text);
  const written = entry.replace(FULL_STOP, "");
  const parts = isLevelled(type) ? partsOf(type, written) : { name: written, level: "", words: [] };
  const other = type === "skill" && !parts.level ? otherLevel(parts.name) : undefined;
  if (other?.clear) Object.assign(parts, other);
  const doubt = doubtAbout({ ...parts, type, text, remark });
  return doubt ? { ...doubt, text } : itemOf(type, parts, remark);
}
