import { assertInteger, sum } from "../../common/numbers";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

/** The lowest modifier. One step below it is CRIPPLED. */
export const LOWEST = -5;
export const CRIPPLED = LOWEST - 1;
/** The most that a typed score or base number may be. */
export const MAX_BASE = 99;
/** The most that any one number may be. */
export const MAX_AMOUNT = 9999;

export const byAbility = <T>(make: (ability: Ability, index: number) => T): Record<Ability, T> =>
  Object.fromEntries(ABILITIES.map((ability, index) => [ability, make(ability, index)])) as Record<Ability, T>;

export interface ScoreParts {
  /** Null for a non-ability. */
  base: number | null;
  damage?: number;
  drain?: number;
  /** Signed: bonuses and reductions. */
  temporary?: readonly number[];
}

/** A score with the loss that counts: loss past CRIPPLED is discarded, and drain displaces damage. */
export function settleScore({ base, damage = 0, drain = 0, temporary = [] }: ScoreParts) {
  if (base === null) return { modifier: 0, crippled: false, damage: 0, drain: 0 };
  const room = Math.max(0, base + sum(temporary.filter((amount) => amount > 0)) - CRIPPLED);
  const drained = Math.min(drain, room);
  const damaged = Math.min(damage, room - drained);
  const raw = base + sum(temporary) - damaged - drained;
  return { modifier: Math.max(LOWEST, raw), crippled: raw < LOWEST, damage: damaged, drain: drained };
}

/** The modifier that a score gives now, and whether it is CRIPPLED. */
export function abilityScore({ base, damage = 0, drain = 0, temporary = [] }: ScoreParts) {
  if (base !== null) assertInteger("base", base, -MAX_AMOUNT, MAX_AMOUNT);
  assertInteger("damage", damage, 0, MAX_AMOUNT);
  assertInteger("drain", drain, 0, MAX_AMOUNT);
  if (!Array.isArray(temporary)) throw new TypeError("temporary must be a list of signed amounts.");
  for (const amount of temporary) assertInteger("A temporary change", amount, -MAX_AMOUNT, MAX_AMOUNT);
  const { modifier, crippled } = settleScore({ base, damage, drain, temporary });
  return { modifier, crippled };
}

/** The ability bonus points that a character has gained by this level. */
export const bonusPoints = (level: number): number => Math.floor(level / 4);

/** Ability damage as 3.5 or Pathfinder lists it, on the scale of modifiers. */
export const convertDamage = (old: number): number => Math.floor(old / 2);
