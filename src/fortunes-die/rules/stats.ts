import { sum } from "../../common/numbers";
import { ABILITIES, byAbility, LOWEST, type Ability } from "./ability";
import { scoreOf, type Tally } from "./tally";

export const SAVES = { fortitude: "con", reflex: "dex", will: "cha" } as const;
export type Save = keyof typeof SAVES;
export const SAVE_NAMES = Object.keys(SAVES) as Save[];

/** The ability that each kind of attack adds to hit, and to damage. */
export const ATTACKS = {
  melee: { hit: "str", damage: "str" },
  thrown: { hit: "dex", damage: "str" },
  ranged: { hit: "dex", damage: null },
  touch: { hit: "dex", damage: null },
} as const;
export type AttackType = keyof typeof ATTACKS;
export const ATTACK_TYPES = Object.keys(ATTACKS) as AttackType[];

export const MAX_HIT_DICE = 100;

/** What is typed on the sheet. `bonus` is what Active Effects add. */
export interface Build {
  abilities: Record<Ability, { base: number | null; bonus: number }>;
  hitDice: number[];
  baseAttack: number;
  baseDefense: number;
  baseSaves: Record<Save, number>;
  skillRate: number;
}

/** What follows from lacking an ability, and from its being CRIPPLED. */
const CONSEQUENCES: Record<Ability, { lacking: string[]; crippled: string[] }> = {
  str: { lacking: ["forceless"], crippled: ["paralyzed"] },
  dex: { lacking: ["paralyzed", "failsReflex"], crippled: ["paralyzed", "failsReflex"] },
  con: { lacking: ["nonliving"], crippled: ["dying"] },
  int: { lacking: ["mindless"], crippled: ["coma", "mindless"] },
  wis: { lacking: ["inanimate"], crippled: ["coma", "mindless"] },
  cha: { lacking: ["inanimate"], crippled: ["noVolition", "failsWill"] },
};

export interface Condition {
  id: string;
  ability: Ability;
  cause: "lacking" | "crippled" | "wounds";
}

/** The typed scores. Whatever lacks Wisdom or Charisma lacks both. */
export function basesOf({ abilities }: Build): Record<Ability, number | null> {
  const inanimate = abilities.wis.base === null || abilities.cha.base === null;
  return byAbility((ability) => (inanimate && ["wis", "cha"].includes(ability) ? null : abilities[ability].base));
}

/** Everything that follows from a sheet and its ledger. */
export function statsOf(build: Build, state: Tally) {
  const bases = basesOf(build);
  const scores = byAbility((ability) => {
    const typed = bases[ability];
    const { bonus } = build.abilities[ability];
    const own = state.abilities[ability];
    return { ...own, ...scoreOf(typed, bonus, own), bonus, base: typed === null ? null : typed + own.raised };
  });
  const { con, dex, int, wis } = scores;

  const conditions = ABILITIES.flatMap((ability): Condition[] => {
    if (ability === "con" && state.dead) return [{ id: "dead", ability, cause: con.crippled ? "crippled" : "wounds" }];
    const cause = scores[ability].base === null ? "lacking" : scores[ability].crippled && "crippled";
    return cause ? CONSEQUENCES[ability][cause].map((id) => ({ id, ability, cause })) : [];
  });

  const hitDice = [...build.hitDice, ...state.hitDice];
  const level = hitDice.length;
  const baseCon = con.base ?? 0;
  const healthy = sum(hitDice.map((die) => Math.max(1, die + baseCon)));
  const max = Math.max(level, healthy + level * (con.modifier - baseCon));
  if (state.wounds >= max && !state.dead) conditions.push({ id: "down", ability: "con", cause: "wounds" });
  const lastingInt = Math.max(LOWEST, (int.base ?? 0) - int.drain);

  return {
    scores,
    conditions,
    level,
    hp: { value: max - state.wounds, max },
    defense: { aware: build.baseDefense + dex.modifier, unaware: build.baseDefense },
    initiative: wis.modifier,
    skillPoints: level * Math.max(1, build.skillRate + lastingInt),
  };
}

export type Stats = ReturnType<typeof statsOf>;

export const hasCondition = ({ conditions }: Stats, id: string): boolean =>
  conditions.some((condition) => condition.id === id);

/** Whether it can react to an attack, and so add Dexterity to its Defense. */
export const canReact = (stats: Stats): boolean =>
  !["paralyzed", "coma", "down", "dead"].some((id) => hasCondition(stats, id));
