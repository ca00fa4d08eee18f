// One item as text, such as "Burglary 4 (locks, traps)", and lists of them.
import { comparable } from "../words";
import { MAX_LEVEL } from "../small-fortune/plan";
import { CLOSING, COMMAS, masked, OPENING, plainDigits, quoted, SEMICOLONS, splitAt, tidy, unquoted } from "./scan";

export const MAX_NAME = 200;
const MAX_ENTRY = 2000;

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
}

/** Why something could not be read: shown through the language key `SF.Unread.<code>`. */
export interface Unread {
  code: string;
  text: string;
}

/** The words that may follow a Feat or Stuff in brackets. The first for each value is the one written. */
const TAGS: Record<string, Map<string, ItemDetails> | undefined> = {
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
const WORD = String.raw`(?:(?:level|lvl?\.?) ?)?`;
// Scripts that are written without spaces need none before the level.
const UNSPACED = String.raw`(?<=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}ー"”])`;
const LEVEL_AT_END = new RegExp(String.raw`(?: ?[:：=] ?| [–—-] | |${UNSPACED})${WORD}(${NUMBER})\.?$`, "iu");
const LEVEL_ALONE = new RegExp(`^${WORD}(${NUMBER})$`, "iu");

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

export const statesLevel = (type: string, text: string): boolean =>
  text.length <= MAX_ENTRY && !!dissect(type, text.trim()).level;

function readEntry(type: string, text: string): TextItem | Unread {
  if (text.length > MAX_ENTRY) return { code: "long", text };
  const { name: written, level, words } = dissect(type, text);
  const name = unquoted(written).trim();
  if (!name || (isLevelled(type) && LEVEL_ALONE.test(written))) return { code: "name", text };
  if (name.length > MAX_NAME) return { code: "long", text };
  if (splitAt(`${written};`, ";").length === 1) return { code: "bracket", text };

  const system: ItemDetails = {};
  if (level) {
    system.level = Number(plainDigits(level));
    if (!/^\+?\p{Nd}+$/u.test(level) || system.level > MAX_LEVEL) return { code: "level", text };
  }
  if (type === "skill" && words.length) system.specialties = words.map(unquoted);
  for (const word of type === "skill" ? [] : words) {
    const tag = TAGS[type]?.get(comparable(word));
    if (!tag) return { code: "tag", text };
    Object.assign(system, tag);
  }
  return { type, name, system };
}

/**
 * The items on one line. Semicolons always divide them. Commas do too, unless the line has semicolons or is `single`,
 * such as a bullet point: there a comma divides only after a level, so "Old Tobin, fence 2" stays whole.
 */
export function readEntries(type: string, line: string, single: boolean): (TextItem | Unread)[] {
  const parts = splitAt(tidy(line), SEMICOLONS);
  const texts = parts.flatMap((part) => {
    const pieces = splitAt(part, COMMAS);
    if (!single && parts.length === 1) return pieces;
    const joined: string[] = [];
    let [start, end] = [0, 0];
    for (const piece of pieces) {
      end += piece.length + 1;
      if (!statesLevel(type, piece)) continue;
      joined.push(part.slice(start, end - 1));
      start = end;
    }
    return [...joined, part.slice(start).replace(/[,，、،]$/, "")];
  });
  return texts.flatMap((text) => (text.trim() ? readEntry(type, text.trim()) : []));
}

/** A name as it must be written to be read back: in quotes if it holds anything that the format gives a meaning. */
export function writeName(name: string): string {
  const plain = name.replace(/\s+/g, " ").trim();
  return /[,，、،;；؛•()[\]（）"“”„]|\*\*|__|^[*_]|[*_:：=–—-]$/.test(plain) ? quoted(plain) : plain;
}

export function writeEntry({ type, name, system }: TextItem): string {
  if (!isLevelled(type)) return writeName(name);
  const holds = (tag: ItemDetails) =>
    Object.entries(tag).every(([key, value]) => system[key as keyof ItemDetails] === value);
  const tags = [...(TAGS[type] ?? [])].filter(([word, tag]) => !["wielded", "alone"].includes(word) && holds(tag));
  const words = system.specialties?.map((word) => (LEVEL_ALONE.test(word) ? quoted(word) : writeName(word))) ?? [];
  words.push(...tags.map(([word]) => word));
  const written = /(?<![a-z])(level|lvl?\.?)$/i.test(name) || LEVEL_ALONE.test(name) ? quoted(name) : writeName(name);
  return `${written} ${system.level ?? 1}${words.length ? ` (${words.join(", ")})` : ""}`;
}
