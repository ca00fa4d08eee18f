// The lines of a stat block: what they are called and what they may hold.
import { range } from "../../../common/numbers";
import { comparable } from "../../../common/words";
import { BURN_CODES } from "../../rules/combat/exchange";
import { CRITICAL, LEVELS, TRACKS, TRIVIAL } from "../../rules/damage";
import { MAX_POINTS } from "../../rules/record/entry";
import { MAX_POOL } from "../../rules/rolls/roll";
import { LISTS, MAX_NAME, type Block, type TextItem, type Value } from "./format";
import { plainDigits, unquoted } from "./scan";

export const ACTOR_TYPES = ["character", "npc", "shared"];

/** The lists of a shared ship or hideout. The other types of actor have them all. */
export const SHARED_LISTS = ["trait", "skill", "stuff"];

export interface Field {
  word: string;
  /** The only type of actor that has it. */
  only?: string;
  /** Undefined if the text is no value for it. */
  read(text: string): Value | undefined;
  write?(value: Value): string;
}

const plainText = (word: string, only?: string): Field => ({
  word,
  only,
  read: (text) => (unquoted(text).length > MAX_NAME * 5 ? undefined : unquoted(text)),
});

const count = (word: string, max: number, only?: string): Field => ({
  word,
  only,
  read(text) {
    const digits = /^\+?(\d{1,4})(?:[.,]0{1,2})?(?: ?(?:d6?|dice|die|points?))?\.?$/i.exec(
      plainDigits(text.slice(0, 40)),
    )?.[1];
    return digits && Number(digits) <= max ? Number(digits) : undefined;
  },
});

/** One of some codes, each with the words for it. The first word is the one written. */
const choice = (word: string, codes: [Value, ...string[]][], only?: string): Field => ({
  word,
  only,
  read: (text) =>
    codes.find(([, ...names]) => names.some((name) => comparable(name) === comparable(text.replace(/\.$/, ""))))?.[0],
  write: (value) => codes.find(([code]) => code === value)?.[1] ?? String(value),
});

const itself = (code: string): [string, string] => [code, code];

export const FIELDS: Record<string, Field> = {
  type: choice("Type", [
    ["character", "Character", "PC", "player character"],
    ["npc", "NPC"],
    ["shared", "Shared", "ship", "hideout"],
  ]),
  concept: plainText("Concept"),
  dice: count("Dice", MAX_POOL, "npc"),
  usualSkill: plainText("Usual Skill", "npc"),
  standingBurn: choice(
    "Burn",
    BURN_CODES.map((code) => [code, code.replace("-", " for ") || "none"]),
    "npc",
  ),
  quitsAt: choice(
    "Quits at",
    range(TRIVIAL, CRITICAL).map((level) => [level, LEVELS[level] ?? ""]),
    "npc",
  ),
  track: choice("Damage Track", ["default", ...TRACKS].map(itself)),
  drama: count("Drama", MAX_POINTS),
  creation: choice("Creation", ["finished", "unfinished"].map(itself), "character"),
  development: count("Development Points", MAX_POINTS, "character"),
  waived: count("Creation Points", MAX_POINTS, "character"),
};

const GM_PHRASES = ["gm", "dm", "gm's", "dm's", "private", "hidden", "secret"].flatMap((word) =>
  ["notes", "note", "only", "info", "secret"].map((noun) => `${word} ${noun}`),
);

/** Other words for a heading, by its key. A "detail" goes into the description together with its heading. */
const SYNONYMS = {
  name: ["character name", "npc name"],
  track: ["track"],
  drama: ["drama points"],
  dice: ["dice pool"],
  stuff: ["equipment", "gear", "inventory", "possessions"],
  connection: ["contacts", "allies"],
  description: ["description", "background", "backstory", "biography", "bio", "appearance", "notes", "note"],
  detail: ["player", "player name", "age", "gender", "pronouns", "species", "height", "occupation", "personality"],
  gmNotes: ["gm", "dm", "secret", "secrets", "spoiler", "spoilers", ...GM_PHRASES],
};

/** The headings that are followed by an actor's name. */
export const NAMING = ["name", "npc", "character"];

/** The key that each heading stands for: one of `NAMING`, `FIELDS`, `LISTS` or `SYNONYMS`. */
export const HEADINGS = new Map([
  ...NAMING.map(itself),
  ...Object.entries(FIELDS).map(([key, { word }]) => [comparable(word), key] as const),
  ...Object.entries(LISTS).flatMap(([type, word]) => [itself(type), [comparable(word), type] as const]),
  ...Object.entries(SYNONYMS).flatMap(([key, synonyms]) => synonyms.map((word) => [word, key] as const)),
]);

const HEADING_WORDS = [...HEADINGS.keys()].join("|").replaceAll("'", "['’]");

/** A heading and its colon in the middle of a line, with the mark before it. */
export const INNER_HEADING = new RegExp(`([.!?,;|] ?| [/–—-] | )(${HEADING_WORDS}) ?[:：]`, "gi");

/** Sums and page numbers, which look like a name or an entry. */
export const TOTAL =
  /^(?:(?:sub-?|grand )?totals?(?: (?:points|dice|npcs|spent))?|sum(?:me)?|gesamt|average|points(?: spent)?|page(?=.*\d))(?![\p{L}'’-]| \p{L})/iu;

/** Text names an NPC's usual Skill, where the actor stores its id. */
export const usualSkillOf = <I extends TextItem>({
  items,
  values,
}: Pick<Block, "values"> & { items: I[] }): I | undefined =>
  items.find(({ type, name }) => type === "skill" && comparable(name) === comparable(String(values.usualSkill ?? "")));
