import { range } from "../../common/numbers";
import { comparable } from "../../common/words";
import { isRecord } from "../../foundry/guards";
import { findItem, isLost, itemCalled, type ItemRef } from "../../foundry/items";
import { MAX_LABEL, parseInteger, refuse, refuseWord } from "../../foundry/text";
import { summary } from "../../ledger/post";
import { detailsOf } from "../items/details";
import { rankName } from "../rank-names";
import { emptyChoice, MAX_DIFFICULTY, MAX_LEVEL, STUFF_MODES, type Choice, type StuffMode } from "../rules/rolls/plan";
import { BEST_TOTAL, MAX_RANK, PERFECT, RANKS } from "../rules/rolls/rank";
import { MAX_POOL } from "../rules/rolls/roll";

/** A choice as a macro writes it. Feats and Stuff are keyed by name or id. */
export interface ChoiceOptions {
  skill?: ItemRef | null;
  half?: boolean;
  secondSkill?: ItemRef | null;
  secondHalf?: boolean;
  helpful?: ItemRef | ItemRef[];
  harmful?: ItemRef | ItemRef[];
  feats?: Record<string, number>;
  stuff?: Record<string, number | { points?: number; mode?: StuffMode }>;
  difficulty?: number;
  dice?: number | null;
}

const plainWord = (text: string): string => comparable(text).replace(/[ -]/g, "");

export const readDifficulty = (given: unknown): number => parseInteger(given, "SF.Field.difficulty", 0, MAX_DIFFICULTY);

/** A rank by index, or by its name in English or on the screen: "very good", "Superhuman-19". */
export function readRank(given: unknown): number {
  const word = typeof given === "string" ? plainWord(given) : "";
  const beyond = Number(/^superhuman(\d+)$/.exec(word)?.[1]) - BEST_TOTAL;
  const isCalled = (name: string, rank: number) => plainWord(name) === word || plainWord(rankName(rank)) === word;
  const named = beyond > 0 ? PERFECT + beyond : RANKS.findIndex(isCalled);
  if (named < 0) refuseWord(given, "SF.Field.rank", range(0, PERFECT).map(rankName));
  return parseInteger(named < 0 ? given : named, "SF.Field.rank", 0, MAX_RANK);
}

export const readDice = (given: unknown): number => parseInteger(given, "SF.Field.dice", 0, MAX_POOL);

export function readChoice(actor: Actor.Implementation, options: ChoiceOptions): Choice {
  const held = (type: string, ref: ItemRef) => {
    const item = findItem(actor, type, ref);
    return isLost(item) ? refuse("SF.Refusal.Lost", { name: item.name }) : item;
  };
  const skill = (ref?: ItemRef | null) => (ref ? findItem(actor, "skill", ref).id : "");
  const traits = (refs?: ItemRef | ItemRef[]) => [refs ?? []].flat().map((ref) => held("trait", ref).id);
  const spend = (type: "feat" | "stuff", wanted: ChoiceOptions["stuff"] = {}): Choice["spend"] =>
    Object.entries(isRecord(wanted) ? wanted : refuse("SF.Refusal.Points")).flatMap(([ref, use]) => {
      const item = held(type, ref);
      const level = detailsOf(item).level ?? 0;
      const { points: given = Math.min(1, level), mode = "" } = isRecord(use) ? use : { points: use };
      if (mode && !STUFF_MODES.includes(mode)) refuse("SF.Refusal.Mode", { value: mode });
      const points = parseInteger(given, "SF.Field.points", 0, MAX_LEVEL);
      // No points of an item that has levels means leaving it out; of a level 0 item, naming it.
      return points || !level ? [{ item: item.id, points, mode }] : [];
    });

  const counted = options.dice !== undefined && options.dice !== null;
  if (counted && options.skill) refuse("SF.Refusal.DiceOrSkill");
  return {
    ...emptyChoice(),
    skill: skill(options.skill),
    half: !!options.half,
    secondSkill: skill(options.secondSkill),
    secondHalf: !!options.secondHalf,
    helpful: traits(options.helpful),
    harmful: traits(options.harmful),
    spend: [...spend("feat", options.feats), ...spend("stuff", options.stuff)],
    difficulty: readDifficulty(options.difficulty ?? 0),
    dice: counted ? readDice(options.dice) : null,
  };
}

/** The Skill that a link or a request names. For an actor who lacks it, its name goes into the roll's note. */
export function suggestedSkill(actor: Actor.Implementation, name: string, note: string) {
  const skill = itemCalled(actor, "skill", name);
  return { skill, note: summary(!skill && name, note).slice(0, MAX_LABEL) };
}

export const CHOICE_OPTIONS = "skill half secondSkill secondHalf helpful harmful feats stuff difficulty dice";
export const ANSWER_OPTIONS = `${CHOICE_OPTIONS} bonus helpers dialog`;
export const ROLL_OPTIONS = `${ANSWER_OPTIONS} visibility`;
