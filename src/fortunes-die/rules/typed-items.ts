// Reads an attack, a skill or a piece of gear from one typed line.
import { plainSigns } from "../../common/numbers";
import { comparable } from "../../common/words";
import { ABILITIES, type Ability } from "./ability";
import { ATTACK_TYPES, type AttackType } from "./stats";

/** Gives the names of a code in the user's language. The code itself is always understood. */
type NamesOf = (code: string) => string[];

const codeOf = <Code extends string>(word: string, codes: readonly Code[], namesOf: NamesOf) =>
  codes.find((code) => [code, ...namesOf(code)].some((name) => comparable(name) === comparable(word)));

const guess = <Code extends string>(name: string, patterns: Partial<Record<Code, RegExp>>) =>
  (Object.keys(patterns) as Code[]).find((code) => patterns[code]?.test(name));

const trimName = (name: string): string => name.trim().replace(/[\s:,\p{Pd}]+$/u, "");

const USUAL_TYPES = {
  touch: /\b(?:touch|ray)\b/i,
  thrown: /\b(?:javelin|dart|shuriken|throwing|rock)s?\b/i,
  ranged: /\b(?:long|short|cross)?bows?\b|\b(?:sling|blowgun|pistol|musket)s?\b/i,
};

/** Dice that stand as a word of their own, unlike those in "R2D2", with whatever is added to them. */
const DICE = /(?<![\p{L}\p{N}])\d*[dw](?:\d+|%)(?:\s*[-+*×]\s*\d*[dw]?\d+)*(?![\p{L}\p{N}]|[.,]\d)/iu;
const TO_HIT = /\s([+-]\d+)(?:\/[+-]\d+)*(?=[\s(,:]|$)/;

export interface TypedAttack {
  name: string;
  type: AttackType;
  /** The whole bonus to hit, where the line gives one as stat blocks do. Its damage is then the whole damage too. */
  toHit: number | null;
  dice: string;
  /** Whether anything else was typed, such as a critical range. */
  hasMore: boolean;
}

/** "Claw 1d4", "Shortbow ranged 1d6" or a stat block's "Claw +7 melee (1d4+3 plus grab)". */
export function readAttack(typed: string, namesOf: NamesOf = () => []): TypedAttack {
  const text = typed.replace(/[\p{Pd}−](?=\s*\d)/gu, "-");
  const dice = DICE.exec(text);
  const head = text.slice(0, dice?.index).replace(/\(\s*$/, "");
  const toHit = TO_HIT.exec(head);
  const words = trimName(head.slice(0, toHit?.index)).split(/\s+/);
  const afterName = `${toHit ? head.slice(toHit.index + toHit[0].length) : ""} ${dice ? text.slice(dice.index + dice[0].length) : ""}`;
  const others = afterName.split(/[\s(),:]+/).filter(Boolean);
  const typeOf = (word = "") => codeOf(word.replace(/[()]/g, ""), ATTACK_TYPES, namesOf);
  const types = others.flatMap((word) => typeOf(word) ?? []);
  const hasMore = types.length < others.length || !!toHit?.[0].includes("/");
  // "Touch" ends a name such as "Chill touch", but not "Ray ranged touch".
  while (words.length > 1 && typeOf(words.at(-1))) {
    types.push(typeOf(words.at(-1)) ?? "melee");
    if (types.at(-1) === "touch" && !typeOf(words.at(-2))) break;
    words.pop();
  }
  const name = trimName(words.join(" "));
  const usual = guess(name, USUAL_TYPES);
  // Stat blocks list thrown weapons as ranged.
  const named = types.includes("touch") ? "touch" : types[0] === "ranged" && usual === "thrown" ? usual : types[0];
  return { name, type: named ?? usual ?? "melee", toHit: toHit && Number(toHit[1]), dice: dice?.[0] ?? "", hasMore };
}

const USUAL_ABILITIES = {
  str: /^(?:athletics|climb|jump|swim)/i,
  dex: /^(?:acrobatics|balance|disable|escape|fly|hide|move sil|open lock|ride|sleight|stealth|tumble|use rope)/i,
  con: /^concentration/i,
  wis: /^(?:heal|insight|listen|perception|profession|sense|spot|survival)/i,
  cha: /^(?:bluff|diplomacy|disguise|gather|handle|intimidate|perform|persua|use magic)/i,
};

/** "Climb 4" or "Sailing (Wis) 2". */
export function readSkill(
  typed: string,
  namesOf: NamesOf = () => [],
): { name: string; ability: Ability; ranks: string } {
  const [, head = "", ranks = "0"] = /^(.*?)(?:\s([+-]?\d+(?:[.,]\d+)?))?$/s.exec(plainSigns(typed)) ?? [];
  const [, before = "", last = ""] = /^(.+)\s\(?(\p{L}+)\)?$/su.exec(trimName(head)) ?? [];
  const named = codeOf(last, ABILITIES, namesOf);
  const name = trimName(named ? before : head);
  return { name, ability: named ?? guess(name, USUAL_ABILITIES) ?? "int", ranks };
}

/** "Rope 10 lb", "Torch ×3, 1 lb" or "3 torches 1". The weight is that of one. */
export function readGear(typed: string): { name: string; quantity: string; weight: string } {
  const weight = /(?<!\s[x×])\s\(?(-?\d+(?:[.,]\d+)?)\s*(?:lbs?\.?|pounds?|#)?\)?$/i.exec(typed.trim());
  const head = trimName(typed.trim().slice(0, weight?.index));
  const count = /^(\d+)\s*[x×]?\s(?!f(?:ee|oo)?t\b)|\s[x×]\s?(\d+)$/i.exec(head);
  const name = count ? head.replace(count[0], "") : head;
  return { name: trimName(name), quantity: count?.[1] ?? count?.[2] ?? "1", weight: weight?.[1] ?? "0" };
}
