// Checks house rules from the window, a macro or a file. Each refusal names the rule by its path.

import { isIntegerBetween, readNumber } from "../../common/numbers";
import { comparable, INVISIBLE } from "../../common/words";
import type { DeepPartial } from "../../foundry/fields";
import { isRecord } from "../../foundry/guards";
import { refuse, t } from "../../foundry/text";
import { DEFAULT_RULES, type HouseRules } from "../rules/prices";
import { RANKS } from "../rules/rolls/rank";
import { withChanges } from "./house-rules";

const MAX_WORD = 24;

/** The lowest and highest value of each number, by the first part of its path. */
const LIMITS: Record<Exclude<keyof HouseRules, "words">, [number, number]> = {
  dramaPerHour: [1, 40],
  budgets: [0, 99],
  creationPoints: [0, 99],
  developmentPrices: [0, 99],
  dramaPrices: [1, 99],
  awards: [1, 99],
  helpers: [0, 9],
  customTrack: [1, 12],
};

export const limitsOf = (path: string): [number, number] => LIMITS[path.split(".")[0] as keyof typeof LIMITS];

/** A word goes into texts, so it may hold nothing that marks a placeholder or a tag there. */
function readWord(given: unknown, name: string): string {
  const word = typeof given === "string" ? given.replace(INVISIBLE, "").replace(/\s+/g, " ").trim() : null;
  return word !== null && word.length <= MAX_WORD && !/[<>{}"]/.test(word)
    ? word
    : refuse("SF.Campaign.BadWord", { name, max: MAX_WORD });
}

function readNumberAt(given: unknown, name: string): number {
  const [min, max] = limitsOf(name);
  const value = readNumber(given);
  return isIntegerBetween(value, min, max)
    ? value
    : refuse("SF.Refusal.Number", { label: name, min, max, value: String(given).slice(0, 40) });
}

function readPart(given: unknown, usual: unknown, path: string): unknown {
  if (typeof usual === "number") return readNumberAt(given, path);
  if (typeof usual === "string") return readWord(given, path);
  const known = usual as Record<string, unknown>;
  const list = Object.keys(known).join(", ");
  if (!isRecord(given)) refuse("SF.Campaign.NotAGroup", { name: path || "rules", list });
  const entries = Object.entries(given).map(([key, value]) => {
    const name = path ? `${path}.${key}` : key;
    return Object.hasOwn(known, key)
      ? [key, readPart(value, known[key], name)]
      : refuse("SF.Campaign.Unknown", { name: name.slice(0, 60), list });
  });
  return Object.fromEntries(entries);
}

/** Refuses rules that are each in range but cannot be played together. */
function requirePlayable({ budgets, words }: HouseRules): void {
  for (const [type, { points, least }] of Object.entries(budgets)) {
    if (least > points) refuse("SF.Campaign.BadBudget", { name: t(`SF.Term.${type}.name`), points, least });
  }
  const names = RANKS.map((rank) => words[rank]).filter(Boolean);
  const repeated = names.find(
    (name, index) => names.findIndex((other) => comparable(other) === comparable(name)) < index,
  );
  if (repeated) refuse("SF.Campaign.SameRank", { name: repeated });
}

/** The changes to the author's game that result from laying some new ones over `earlier`. */
export function readHouseRules(given: unknown, earlier: DeepPartial<HouseRules> = {}): DeepPartial<HouseRules> {
  const changes = withChanges(earlier, readPart(given, DEFAULT_RULES, "") as object);
  requirePlayable(withChanges(DEFAULT_RULES, changes));
  return changes;
}
