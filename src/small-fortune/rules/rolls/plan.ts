import { sum } from "../../../common/numbers";
import { priceClaims } from "./payment";
import { MAX_POOL } from "./roll";

export const BASE_DICE = 2;
export const MAX_LEVEL = 99;
export const MAX_DIFFICULTY = 99;
export const STUFF_MODES = ["wielded", "assisting", "alone"] as const;
export type StuffMode = (typeof STUFF_MODES)[number];

/** An item as the roll sees it. */
export interface RollItem {
  id: string;
  name: string;
  type: string;
  level: number;
  free: number;
  /** Uses spent beyond its level, as when a level was undone after it was used. */
  owed?: number;
  constant: boolean;
  involuntary: boolean;
  mode: StuffMode;
}

/** Whoever rolls. */
export interface Roller {
  rollItems: readonly RollItem[];
  drama: number;
  /** The pool without a Skill, for those who have a plain dice count. */
  dice: number | null;
  bonusDice: number;
  /** The Drama that a point costs past an item's free uses. */
  extraUse: number;
}

/** Everything a person decides before a roll. Items are named by id; one that has been deleted is ignored. */
export interface Choice {
  skill: string;
  half: boolean;
  secondSkill: string;
  secondHalf: boolean;
  helpful: string[];
  harmful: string[];
  /** Feats and Stuff that join the roll. 0 points names a level 0 item; a blank mode means the Stuff's own. */
  spend: { item: string; points: number; mode: StuffMode | "" }[];
  difficulty: number;
  /** A plain dice count in place of the base dice and Skills. */
  dice: number | null;
}

export const emptyChoice = (): Choice => ({
  skill: "",
  half: false,
  secondSkill: "",
  secondHalf: false,
  helpful: [],
  harmful: [],
  spend: [],
  difficulty: 0,
  dice: null,
});

/** One line of the working. `kind` picks its wording. */
export interface Term {
  kind: string;
  name: string;
  dice: number;
}

/**
 * Dice that circumstances add (above 0) or remove, shown by name. They add up with each other and with the roller's
 * own difficulty. One without a name is the GM's plain bonus or difficulty.
 */
export interface Modifier {
  name: string;
  dice: number;
  /** Picks another wording than the plain name. */
  kind?: "help" | "bonus";
}

function modifierTerm({ name, dice, kind }: Modifier): Term {
  const unnamed = dice > 0 ? "gmBonus" : "gmDifficulty";
  return { kind: kind ?? (name ? "named" : unnamed), name, dice };
}

export interface Payment {
  item: string;
  name: string;
  mode: StuffMode;
  points: number;
  uses: number;
  drama: number;
}

export interface Plan {
  /** The name of the Skill or Stuff that is rolled; blank when unskilled. */
  title: string;
  pool: number;
  featPoints: number;
  working: Term[];
  payments: Payment[];
  drama: number;
  /** The names of the harmful Traits. */
  harmful: string[];
  /** The ids of the Skills that count, and of every item that took part. */
  skills: string[];
  touched: string[];
  problem: { code: "pool" | "level" | "drama" | "alone"; name: string; have: number; need: number } | null;
}

const names = (rollItems: readonly RollItem[]): string => rollItems.map(({ name }) => name).join(", ");

/** The better of two Skills counts; equal ones both count and give one die more. */
function skillTerms(picks: readonly { rollItem: RollItem; half: boolean }[]): { terms: Term[]; counted: RollItem[] } {
  const [best, other] = picks
    .map(({ rollItem, half }) => ({
      rollItem,
      term: {
        kind: half ? "halfSkill" : "skill",
        name: rollItem.name,
        dice: Math.floor(rollItem.level / (half ? 2 : 1)),
      },
    }))
    .sort((a, b) => b.term.dice - a.term.dice);
  if (!best) return { terms: [], counted: [] };
  if (other?.term.dice !== best.term.dice) return { terms: [best.term], counted: [best.rollItem] };
  const bonus = { kind: "secondSkill", name: other.rollItem.name, dice: Math.min(1, other.term.dice) };
  return { terms: [best.term, bonus], counted: [best.rollItem, other.rollItem] };
}

/** Builds the pool and the cost for a choice. The dialog shows it live, and the roll uses the very same plan. */
export function planRoll(roller: Roller, choice: Choice, modifiers: readonly Modifier[] = []): Plan {
  const byId = new Map(roller.rollItems.map((rollItem) => [rollItem.id, rollItem]));
  const find = (ids: readonly string[]) => [...new Set(ids)].flatMap((id) => byId.get(id) ?? []);

  const once = new Map(choice.spend.map((claim) => [claim.item, claim]));
  const wanted = [...once.values()].flatMap(({ item, points, mode }) =>
    find([item]).map((rollItem) => ({
      ...rollItem,
      points,
      mode: rollItem.type === "stuff" ? mode || rollItem.mode : rollItem.mode,
    })),
  );
  // Stuff acting alone is its own roll for one point: nothing of its owner's joins in.
  const [alone, secondAlone] = wanted.filter(({ mode }) => mode === "alone");
  const claims = priceClaims(
    alone ? [{ ...alone, points: Math.min(1, alone.level) }] : wanted,
    roller.drama,
    roller.extraUse,
  );
  const helpful = alone ? [] : find(choice.helpful);
  const harmful = alone ? [] : find(choice.harmful);
  const picked = alone || choice.dice !== null ? [] : find([choice.skill, choice.secondSkill]);
  const skills = skillTerms(
    picked.map((rollItem) => ({ rollItem, half: rollItem.id === choice.skill ? choice.half : choice.secondHalf })),
  );
  const count = alone || picked.length ? null : (choice.dice ?? roller.dice);

  const working = [
    count === null ? { kind: "base", name: "", dice: BASE_DICE } : { kind: "count", name: "", dice: count },
    ...(alone ? [{ kind: "alone", name: alone.name, dice: alone.level }] : skills.terms),
    ...[
      { kind: "helpful", name: names(helpful), dice: helpful.length ? 1 : 0 },
      { kind: "harmful", name: names(harmful), dice: harmful.length ? -1 : 0 },
      ...claims
        .filter(({ mode }) => mode === "assisting")
        .map(({ name, points }) => ({ kind: "assisting", name, dice: points })),
      { kind: "bonus", name: "", dice: alone ? 0 : roller.bonusDice },
      ...modifiers.map(modifierTerm),
      { kind: "difficulty", name: "", dice: -choice.difficulty },
    ].filter(({ dice }) => dice !== 0),
  ];
  const pool = Math.max(0, sum(working.map(({ dice }) => dice)));
  const drama = sum(claims.map((claim) => claim.drama));
  const overdrawn = claims.find(({ points, level }) => points > level);

  let problem: Plan["problem"] = null;
  if (secondAlone) problem = { code: "alone", name: secondAlone.name, have: 1, need: 2 };
  else if (overdrawn) problem = { code: "level", name: overdrawn.name, have: overdrawn.level, need: overdrawn.points };
  else if (drama > roller.drama) problem = { code: "drama", name: "", have: roller.drama, need: drama };
  else if (pool > MAX_POOL) problem = { code: "pool", name: "", have: MAX_POOL, need: pool };

  return {
    title: (alone ?? skills.counted[0])?.name ?? "",
    pool,
    featPoints: sum(claims.map(({ mode, points }) => (mode === "wielded" ? points : 0))),
    working,
    payments: claims.map(({ id, name, mode, points, uses, drama }) => ({ item: id, name, mode, points, uses, drama })),
    drama,
    harmful: harmful.map(({ name }) => name),
    skills: skills.counted.map(({ id }) => id),
    touched: [...skills.counted, ...helpful, ...harmful, ...claims].map(({ id }) => id),
    problem,
  };
}

export const actsAlone = ({ payments }: Plan): boolean => payments.some(({ mode }) => mode === "alone");

/** The Involuntary Feats that fire at 1 point if relevant: those with something to pay, or that are also Constant. */
export function involuntarySpend({ rollItems, drama, extraUse }: Roller): Choice["spend"] {
  let left = drama;
  return rollItems
    .filter(({ involuntary, level }) => involuntary && level > 0)
    .filter(({ free, constant }) => free > 0 || constant || (left -= extraUse) >= 0)
    .map(({ id }) => ({ item: id, points: 1, mode: "" }));
}
