// The lines of a stat block: what they are called and what they may hold.
import { range } from "../../../common/numbers";
import { comparable } from "../../../common/words";
import { BURN_CODES } from "../../rules/combat/exchange";
import { CRITICAL, LEVELS, TRACKS, TRIVIAL } from "../../rules/damage";
import { MAX_POOL } from "../../rules/rolls/roll";
import { MAX_POINTS } from "../../rules/tally";
import { MAX_NAME, type TextItem } from "./entry";
import { plainDigits, unquoted } from "./scan";

export const MAX_BYTES = 1_000_000;
export const MAX_BLOCKS = 500;
export const MAX_ITEMS = 500;

export type Value = string | number;

/** A character or an NPC as text holds it. */
export interface Block {
  name: string;
  /** By the keys of `FIELDS`; only those that the text gave. */
  values: Record<string, Value | undefined>;
  /** Plain paragraphs. */
  description: string[];
  items: TextItem[];
}

export const LISTS = {
  trait: "Traits",
  skill: "Skills",
  feat: "Feats",
  stuff: "Stuff",
  connection: "Connections",
  goal: "Goals",
};

export interface Field {
  word: string;
  /** The only type of actor that has it. */
  only?: string;
  /** Undefined if the text is no value for it. */
  read(text: string): Value | undefined;
  write?(value: Value): string;
}

const words = (word: string, only?: string): Field => ({
  word,
  only,
  read: (text) => (unquoted(text).length > MAX_NAME * 5 ? undefined : unquoted(text)),
});

const count = (word: string, max: number, only?: string): Field => ({
  word,
  only,
  read(text) {
    const digits = /^\+?(\d{1,4})(?: ?(?:d6|dice|die|points?))?\.?$/i.exec(plainDigits(text.slice(0, 40)))?.[1];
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
  ]),
  concept: words("Concept"),
  dice: count("Dice", MAX_POOL, "npc"),
  usualSkill: words("Usual Skill", "npc"),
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

/** The key of a heading that has no place in a block. It is named as a problem, with all that is under it. */
export const FOREIGN = "foreign";

/** The key that each heading stands for: of `FIELDS` or `LISTS`, or "name", "npc", "character" or "description". */
export const HEADINGS = new Map([
  ...["name", "npc", "character", "description"].map(itself),
  ...Object.entries(FIELDS).map(([key, { word }]) => [comparable(word), key] as const),
  ...Object.entries(LISTS).flatMap(([type, word]) => [itself(type), [comparable(word), type] as const]),
  ["track", "track"],
  ["drama points", "drama"],
  ["dice pool", "dice"],
  ["character name", "name"],
  ["player name", FOREIGN],
  ["player", FOREIGN],
  ...["background", "backstory", "biography", "bio", "appearance"].map((word) => [word, "description"] as const),
]);

/** A heading and its colon in the middle of a line, with the mark before it. */
export const INNER_HEADING = new RegExp(`([.,;|] ?| [/–—-] | )(${[...HEADINGS.keys()].join("|")}) ?[:：]`, "gi");

/** What people write for an empty list. */
export const NOTHING = /^\(?(?:none(?: yet)?|nothing|nil|n\/a|tb[ad]|[-–—?]{1,3})\)?\.?$/i;

/** Text names an NPC's usual Skill, where the actor stores its id. */
export const usualSkillOf = <I extends TextItem>({
  items,
  values,
}: Pick<Block, "values"> & { items: I[] }): I | undefined =>
  items.find(({ type, name }) => type === "skill" && comparable(name) === comparable(String(values.usualSkill ?? "")));
