// Takes an entry apart: "Burglary 4 (locks, traps) - a remark" has a name, a level, words in brackets and a remark.
import { comparable } from "../../../../common/words";
import { MAX_LEVEL } from "../../../rules/rolls/plan";
import { isLevelled, TAGS, type TextItem } from "../format";
import { CLOSING, FULL_STOP, listParts, maskBrackets, maskQuotes, OPENING, plainDigits, unquoted } from "../scan";

export const MAX_ENTRY = 2000;

const NUMBER = String.raw`[+−-]?\p{Nd}+(?:[.,]\p{Nd}+)?`;
const LEVEL = String.raw`(?:(?:level|lvl?\.?|rank) ?|[x×])?(${NUMBER})(?: ?(?:points?|pts?|dice|die))?`;
/** Scripts that are written without spaces need none before the level. */
const UNSPACED = String.raw`(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}ー"”])`;
const BEFORE_LEVEL = String.raw` ?(?:[:：=–—→]|[-=]>) ?| ?- |(?<!\.) ?\.{3,} ?| |(?=\+)|${UNSPACED}`;
const LEVEL_AT_END = new RegExp(String.raw`(?:${BEFORE_LEVEL})${LEVEL}\.?$`, "iu");
export const LEVEL_ALONE = new RegExp(`^${LEVEL}$`, "iu");
const ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];
const SPELLED = ["one", "two", "three", "four", "five", "six"];
export const SPECIALTIES = /^special(?:i?t(?:y|ies)|i[sz]ations?) ?[:：] ?/i;

export interface Parts {
  name: string;
  level: string;
  /** What is in brackets. */
  words: string[];
}

/** A text without its last brackets, and the words inside them. */
function splitBrackets(text: string): { before: string; inside: string[] } | undefined {
  const mask = maskQuotes(text.replace(/\.$/, ""));
  if (!CLOSING.includes(mask.at(-1) ?? "x")) return undefined;
  for (let at = mask.length - 1, depth = 0; at >= 0; at--) {
    depth += Number(CLOSING.includes(mask.charAt(at))) - Number(OPENING.includes(mask.charAt(at)));
    if (!depth) return { before: text.slice(0, at).trim(), inside: listParts(text.slice(at + 1, mask.length - 1)) };
  }
  return undefined;
}

/** Takes a level and bracketed words, in either order, off the end of a text. What is left is the name. */
export function partsOf(type: string, text: string): Parts {
  let parts: Parts = { name: text, level: "", words: [] };
  for (let round = 0; round < 3; round++) {
    const { name, level, words } = parts;
    const atEnd = level ? null : LEVEL_AT_END.exec(name);
    if (atEnd) {
      parts = { name: name.slice(0, atEnd.index), level: atEnd[1] ?? "", words };
      continue;
    }
    const { before, inside = [] } = splitBrackets(name) ?? {};
    if (before === undefined) break;
    const inBrackets = level ? undefined : LEVEL_ALONE.exec(inside[0] ?? "")?.[1];
    const known = !words.length && (type === "skill" || inside.every((word) => TAGS[type]?.has(comparable(word))));
    // Other brackets before the level are part of the name, as in "Tobin (fence) 2".
    if (!known && !inBrackets && (level || !LEVEL_AT_END.test(before))) break;
    parts = { name: before, level: inBrackets ?? level, words: [...inside.slice(inBrackets ? 1 : 0), ...words] };
  }
  return { ...parts, name: parts.name.replace(/ ?[:：]$/, "") };
}

export const isLevel = (level: string): boolean =>
  /^\+?\p{Nd}+$/u.test(level) && Number(plainDigits(level)) <= MAX_LEVEL;

const endsWithLevel = (type: string, text: string): boolean => isLevelled(type) && !!partsOf(type, text).level;

/** The entry itself, and the remark after a dash or colon. A name that goes on in capitals has none: "Lore: Dragons". */
export function splitRemark(type: string, text: string): { entry: string; remark: string } {
  const marks =
    type === "goal" || text.length > MAX_ENTRY ? [] : [...maskBrackets(text).matchAll(/ (?:--?|–) |[:：–—]/g)];
  const splits = marks.slice(0, 3).map(({ 0: mark, index }) => ({
    mark,
    entry: text.slice(0, index).trim(),
    remark: text.slice(index + mark.length).trim(),
  }));
  const isPhrase = (remark: string) => /^(?!\p{Nd})(?:.* )?\p{Ll}/u.test(remark) && !endsWithLevel(type, ` ${remark}`);
  return (
    // In "Room 101: 2" the level is still to come.
    splits.find(({ entry, remark }) => endsWithLevel(type, entry) && partsOf(type, ` ${remark}`).name.trim()) ??
    splits.find(({ mark, entry, remark }) => entry && mark !== "–" && isPhrase(remark)) ?? { entry: text, remark: "" }
  );
}

/** Adds what was written after or under an item: specialties or tags if it is such a list, and otherwise a note. */
export function addRemark(item: TextItem, remark: string): void {
  const words = listParts(remark.replace(SPECIALTIES, "").replace(FULL_STOP, "")).map(unquoted);
  const tags = words.map((word) => TAGS[item.type]?.get(comparable(word)));
  if (item.type === "skill" && (SPECIALTIES.test(remark) || (words[0] ?? "").split(" ").length <= 3)) {
    for (const word of words) (item.system.specialties ??= []).push(word);
  } else if (tags.every(Boolean)) for (const tag of tags) Object.assign(item.system, tag);
  else item.note = item.note ? `${item.note} ${remark}` : remark;
}

export function itemOf(type: string, { name, level, words }: Parts, remark = ""): TextItem {
  const item: TextItem = { type, name: unquoted(name), system: level ? { level: Number(plainDigits(level)) } : {} };
  if (type === "skill" && words.length) {
    item.system.specialties = words.map((word) => unquoted(word.replace(SPECIALTIES, "")));
  } else if (words.length) {
    for (const word of words) Object.assign(item.system, TAGS[type]?.get(comparable(word)));
    const others = words.filter((word) => !TAGS[type]?.has(comparable(word)));
    if (others.length) item.note = others.join(", ");
  }
  if (remark) addRemark(item, remark);
  return item;
}

/** Skills and Feats hardly have numbers in their names, while things and people do: "AK-47", "Henry IV". */
export const isAbility = (type: string): boolean => type === "skill" || type === "feat";

/** A level that is not a number at the end: "4 Fencing", "Riding II", "Sword four", "Sword-4". */
export function otherLevel(name: string): { name: string; level: string; clear: boolean } | undefined {
  const [, first = "", after = ""] = /^(\+?\p{Nd})x? (?:dice (?:in |of )?|[:–—-] )?(.+)$/u.exec(name) ?? [];
  if (first) return { name: after, level: first, clear: true };
  const [, before = "", last = ""] = /^(.+?):?[ -](\w+)$/.exec(name) ?? [];
  if (ROMAN.includes(last)) return { name: before, level: String(ROMAN.indexOf(last) + 1), clear: true };
  const level = /^\d$/.test(last) ? Number(last) : SPELLED.indexOf(last.toLowerCase()) + 1;
  return level ? { name: before, level: String(level), clear: false } : undefined;
}

export function statesLevel(type: string, text: string): boolean {
  if (text.length > MAX_ENTRY || !isLevelled(type)) return false;
  const { name, level } = partsOf(type, splitRemark(type, text.trim()).entry);
  return !!level || (isAbility(type) && !!otherLevel(name)?.clear);
}
