import { range, sum } from "../../common/numbers";
import type { Ability } from "./ability";
import { ATTACKS, SAVES, type AttackType, type Build, type Save, type Stats } from "./stats";

/** One number added to a roll: an ability's modifier, or "base", "weapon", "ranks" or "situation". */
export interface Addend {
  kind: string;
  amount: number;
}

export interface Check {
  kind: "check" | "save" | "attack" | "damage" | "initiative";
  /** The ability, save or type of attack. */
  subject: string;
  addends: Addend[];
  /** Why it fails without a roll, as `<cause>.<ability>`. */
  doomed?: string;
}

const modifierOf = ({ scores }: Stats, ability: Ability): Addend => ({
  kind: ability,
  amount: scores[ability].modifier,
});

export const abilityCheck = (stats: Stats, ability: Ability): Check => ({
  kind: "check",
  subject: ability,
  addends: [modifierOf(stats, ability)],
});

export const skillCheck = (stats: Stats, ability: Ability, ranks: number): Check => ({
  kind: "check",
  subject: ability,
  addends: [{ kind: "ranks", amount: ranks }, modifierOf(stats, ability)],
});

export const initiativeCheck = (stats: Stats): Check => ({ ...abilityCheck(stats, "wis"), kind: "initiative" });

export function saveCheck({ baseSaves }: Build, stats: Stats, save: Save): Check {
  const failing = { fortitude: "", reflex: "failsReflex", will: "failsWill" }[save];
  const failure = stats.conditions.find(({ id }) => id === failing);
  const addends = [{ kind: "base", amount: baseSaves[save] }, modifierOf(stats, SAVES[save])];
  return { kind: "save", subject: save, addends, doomed: failure ? `${failure.cause}.${failure.ability}` : "" };
}

export function attackCheck({ baseAttack }: Build, stats: Stats, type: AttackType, weapon = 0): Check {
  const addends = [{ kind: "base", amount: baseAttack }, modifierOf(stats, ATTACKS[type].hit)];
  return {
    kind: "attack",
    subject: type,
    addends: weapon ? [...addends, { kind: "weapon", amount: weapon }] : addends,
  };
}

export function damageCheck(stats: Stats, type: AttackType): Check {
  const ability = ATTACKS[type].damage;
  return { kind: "damage", subject: type, addends: ability ? [modifierOf(stats, ability)] : [] };
}

export const bonusOf = ({ addends }: Pick<Check, "addends">): number => sum(addends.map(({ amount }) => amount));

/** Whether a roll reaches its DC or Defense. A natural 20 always hits, and a natural 1 always misses. */
export function succeeds(
  { kind, rolled, total, doomed }: Pick<Check, "kind" | "doomed"> & { rolled: number; total: number },
  dc: number,
): boolean {
  if (kind === "attack" && (rolled === 1 || rolled === 20)) return rolled === 20;
  return !doomed && total >= dc;
}

/** The chance, in percent, that a d20 and this bonus succeed. */
export const chanceOf = (bonus: number, dc: number, kind: Check["kind"] = "check"): number =>
  5 * range(1, 20).filter((rolled) => succeeds({ kind, rolled, total: rolled + bonus }, dc)).length;
