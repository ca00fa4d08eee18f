// Reads one item, such as "Burglary 4 (locks, traps)".
import { comparable } from "../../../common/words";
import { MAX_LEVEL } from "../../rules/rolls/plan";
import {
  CLOSING,
  COMMAS,
  leavesBracketOpen,
  masked,
  OPENING,
  outer,
  plainDigits,
  SEMICOLONS,
  splitAt,
  unquoted,
} from "./scan";

export const MAX_NAME = 200;
const MAX_ENTRY = 2000;
/** No new character has a level this high, so such a number may well be part of a name, as in "Colt 45". */
export const UNLIKELY_LEVEL = 10;

export interface ItemDetails {
  level?: number;
  specialties?: string[];
  involuntary?: boolean;
  constant?: boolean;
  mode?: string;
  track?: string;
}

/** `system` holds only what the text said. */
export interface TextItem {
  type: string;
  name: string;
  system: ItemDetails;
  /** Plain words about it, for its description. */
  note?: string;
}

/** Why something could not be read: shown through the language key `SF.Unread.<code>`. */
export interface Unread {
  code: string;
  text: string;
}

/** The words that may follow a Feat or Stuff in brackets. The first for each value is the one written. */
export const TAGS: Record<string, Map<string, ItemDetails> | undefined> = {
  feat: new Map([
    ["involuntary", { involuntary: true }],
    ["constant", { constant: true }],
  ]),
  stuff: new Map([
    ["wielded", { mode: "wielded" }],
    ["assisting", { mode: "assisting" }],
    ["acting alone", { mode: "alone" }],
    ["alone", { mode: "alone" }],
    ["standard track", { track: "standard" }],
    ["cinematic track", { track: "cinematic" }],
  ]),
};

export const isLevelled = (type: string): boolean => type !== "trait" && type !== "goal";

const NUMBER = String.raw`[+−-]?\p{Nd}+(?:[.,]\p{Nd}+)?`;
const WORD = String.raw`(?:(?:level|lvl?\.?|rank) ?|[x×])?`;
const UNIT = String.raw`(?: ?(?:points?|pts?))?`;
// Scripts that are written without spaces need none before the level.
const UNSPACED = String.raw`(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}ー"”])`;
const LEVEL = `${WORD}(${NUMBER})${UNIT}`;
const LEVEL_AT_END = new RegExp(
  String.raw`(?: ?(?:[:：=–—→]|[-=]>) ?| ?- |(?<!\.) ?\.{3,} ?| |(?=\+)|${UNSPACED})${LEVEL}\.?$`,
  "iu",
);
export const LEVEL_ALONE = new RegExp(`^${LEVEL}$`, "iu");
/** A number with more words after it, as in "Sword 4 Law 2". */
const INNER_NUMBER = / [+x×]?\p{Nd}+(?:[.,]? \S|\/\p{L})/u;
/** What may be meant as a level, but is none: "2 Daggers", "Climb 3d6", "Luck 2/3". */
const ODD_LEVEL = /^\+?\p{Nd}+x? | (?:\p{Nd}*[d/]\p{Nd}|\p{Nd}+[dx]?(?![\p{L}\p{Nd}]))/iu;
/** The same in brackets: "Ride (3) horses", "Climb (3d6)". */
const BRACKETED_NUMBER = /\(\p{Nd}[\p{Nd}d/]*\)/iu;
/** Stuff and people may be called "AK-47" or "Henry IV"; a Skill or a Feat hardly is. */
const ODD_RANK = /\p{Nd}$| (?:one|two|three|four|five|six|i{1,3}|iv|vi?)$/iu;
export const FULL_STOP = /(?<!\.|\.\p{L}|\b(?:jr|sr|co|inc|ltd|etc))\.$/iu;

/** Takes the last bracketed part off a text: the rest, and the words inside. */
function peel(text: string): [string, string[]] | null {
  const mask = masked(text.replace(/\.$/, ""));
  if (!CLOSING.includes(mask.at(-1) ?? "x")) return null;
  for (let at = mask.length - 1, depth = 0; at >= 0; at--) {
    depth += Number(CLOSING.includes(mask.charAt(at))) - Number(OPENING.includes(mask.charAt(at)));
    if (depth) continue;
    const words = splitAt(text.slice(at + 1, mask.length - 1), COMMAS + SEMICOLONS).map((word) => word.trim());
    return [text.slice(0, at).trim(), words.filter(Boolean)];
  }
  return null;
}

/** Works from the end of the text: a level and bracketed words, in either order. What is left is the name. */
function dissect(type: string, text: string) {
  let [name, level, words] = [text, "", [] as string[]];
  for (let round = 0; round < 3 && isLevelled(type); round++) {
    const bare = level ? null : LEVEL_AT_END.exec(name);
    if (bare) {
      [name, level] = [name.slice(0, bare.index), bare[1] ?? ""];
      continue;
    }
    const [rest, inside = []] = peel(name) ?? [];
    if (rest === undefined) break;
    const given = level ? undefined : LEVEL_ALONE.exec(inside[0] ?? "")?.[1];
    const more = inside.slice(given ? 1 : 0);
    const known = type === "skill" || more.every((word) => TAGS[type]?.has(comparable(word)));
    // Other brackets before the level are part of the name, as in "Tobin (fence) 2".
    if ((!known || words.length) && !given && (level || !LEVEL_AT_END.test(rest))) break;
    [name, level, words] = [rest, given ?? level, [...more, ...words]];
  }
  return { name: isLevelled(type) ? name.replace(/ ?[:：]$/, "") : name, level, words };
}

const endsLevelled = (type: string, text: string): boolean => !!dissect(type, text.trim()).level;

/** Whether what follows a name with no level is about it ("Rage - gets angry"), or part of it ("Lore: Dragons"). */
function describes(type: string, mark: string, remark: string): boolean {
  if (mark === "–" || !/(?:^| )\p{Ll}/u.test(remark) || endsLevelled(type, ` ${remark}`)) return false;
  // A Trait may well be called "Phobia: deep water".
  return type !== "trait" || remark.split(" ").length > (/[:：]/.test(mark) ? 2 : 1);
}

/** The entry itself, and the remark that follows it after a dash or a colon. */
export function parted(type: string, text: string): [string, string] {
  if (type === "goal" || text.length > MAX_ENTRY) return [text, ""];
  const cuts = [...outer(text).matchAll(/ (?:--?|–) |[:：–—]/g)].slice(0, 3).map(({ 0: mark, index }) => ({
    mark,
    entry: text.slice(0, index).trim(),
    remark: text.slice(index + mark.length).trim(),
  }));
  const cut =
    // In "Room 101: 2" the level is still to come.
    cuts.find(({ entry, remark }) => endsLevelled(type, entry) && dissect(type, ` ${remark}`).name.trim()) ??
    cuts.find(({ mark, entry, remark }) => entry && !/^\p{Nd}/u.test(remark) && describes(type, mark, remark));
  return cut ? [cut.entry, cut.remark] : [text, ""];
}

export const statesLevel = (type: string, text: string): boolean =>
  text.length <= MAX_ENTRY && /\p{Nd}/u.test(text) && endsLevelled(type, parted(type, text)[0]);

export const SPECIALTIES = /^special(?:i?t(?:y|ies)|i[sz]ations?) ?[:：] ?/i;

/** Adds what was written after or under an item: specialties or tags if it is such a list, and otherwise a note. */
export function addRemark(item: TextItem, remark: string): void {
  const list = remark.replace(SPECIALTIES, "").replace(FULL_STOP, "");
  const words = splitAt(list, COMMAS + SEMICOLONS).flatMap((word) => unquoted(word) || []);
  const tags = words.map((word) => TAGS[item.type]?.get(comparable(word)));
  if (item.type === "skill" && (SPECIALTIES.test(remark) || (words[0] ?? "").split(" ").length <= 3)) {
    for (const word of words) (item.system.specialties ??= []).push(word);
  } else if (tags.every(Boolean)) for (const tag of tags) Object.assign(item.system, tag);
  else item.note = item.note ? `${item.note} ${remark}` : remark;
}

/** Why a name that is not in quotes cannot be trusted, if it seems to hold a level. */
function doubtAbout(type: string, written: string, level: string): string {
  const name = outer(written);
  if (INNER_NUMBER.test(name) || BRACKETED_NUMBER.test(masked(written))) return "number";
  const ranked = type === "skill" || type === "feat";
  return !level && (ODD_LEVEL.test(name) || (ranked && ODD_RANK.test(name))) ? "level" : "";
}

export function readEntry(type: string, text: string): TextItem | Unread {
  if (text.length > MAX_ENTRY) return { code: "long", text };
  const [entry, remark] = parted(type, text);
  const { name: written, level, words } = dissect(type, entry.replace(FULL_STOP, ""));
  const name = unquoted(written).trim();
  if (!name || (isLevelled(type) && LEVEL_ALONE.test(written))) return { code: "name", text };
  if (name.length > MAX_NAME) return { code: "long", text };
  if (leavesBracketOpen(written)) return { code: "bracket", text };
  const doubt = isLevelled(type) && doubtAbout(type, written, level);
  if (doubt || statesLevel(type, remark)) return { code: doubt || "number", text };
  const runsIntoName = type !== "skill" && written === name && entry.startsWith(`${name} ${level}`);
  if (runsIntoName && Number(level) >= UNLIKELY_LEVEL) return { code: "named", text };
  if (words.some((word) => LEVEL_ALONE.test(word))) return { code: "number", text };

  const system: ItemDetails = {};
  if (level) {
    system.level = Number(plainDigits(level));
    if (!/^\+?\p{Nd}+$/u.test(level) || system.level > MAX_LEVEL) return { code: "level", text };
  }
  if (type === "skill" && words.length)
    system.specialties = words.map((word) => unquoted(word.replace(SPECIALTIES, "")));
  for (const word of TAGS[type] ? words : []) {
    const tag = TAGS[type]?.get(comparable(word));
    if (!tag) return { code: "tag", text };
    Object.assign(system, tag);
  }
  const item = { type, name, system };
  if (type === "connection" && words.length) addRemark(item, words.join(", "));
  if (remark) addRemark(item, remark);
  return item;
}
