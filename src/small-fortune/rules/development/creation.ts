import { sum } from "../../../common/numbers";
import { comparable } from "../../../common/words";
import { DEFAULT_RULES } from "../prices";

/** An item as creation and development see it: its stored level, which a Trait or a Goal lacks. */
export interface ItemSource {
  type: string;
  name: string;
  level?: number;
  specialties?: readonly string[];
  /** It still has the name that a new item is given in the user's language. */
  unnamed?: boolean;
}

/** One way in which a character differs from a legal new one. `name` is the Skill's, for specialties. */
export interface Gap {
  kind: "points" | "count" | "specialties" | "unnamed";
  type: string;
  name: string;
  have: number;
  need: number;
}

export const specialtiesDue = (level: number): number => Math.floor(level / 2);

/** Without blanks and repeats: "locks, Locks" is one specialty. */
export const distinctSpecialties = (specialties: readonly string[]): string[] =>
  specialties.filter(
    (word, index) =>
      comparable(word) && specialties.findIndex((other) => comparable(other) === comparable(word)) === index,
  );

const isUnnamed = ({ type, name, unnamed = false }: ItemSource): boolean => unnamed || comparable(name) === type;

/** The six budgets and how much of each is spent. Level 0 items and unnamed ones count toward nothing. */
export const budgetsOf = (sources: readonly ItemSource[], budgets = DEFAULT_RULES.budgets) =>
  Object.entries(budgets).map(([type, { points, least }]) => {
    const levels = sources.filter((source) => source.type === type && !isUnnamed(source)).map(({ level = 1 }) => level);
    return { type, have: sum(levels), need: points, count: levels.filter(Boolean).length, least };
  });

/** What a new character lacks, or has too much of. Empty when it is legal. */
export function creationGaps(sources: readonly ItemSource[], budgets = DEFAULT_RULES.budgets): Gap[] {
  const gaps: Gap[] = [];
  for (const { type, have, need, count, least } of budgetsOf(sources, budgets)) {
    if (have !== need) gaps.push({ kind: "points", type, name: "", have, need });
    if (count < least) gaps.push({ kind: "count", type, name: "", have: count, need: least });
    const unnamed = sources.filter((source) => source.type === type && isUnnamed(source)).length;
    if (unnamed) gaps.push({ kind: "unnamed", type, name: "", have: unnamed, need: 0 });
  }
  for (const { type, name, level = 1, specialties = [] } of sources) {
    const have = distinctSpecialties(specialties).length;
    const need = specialtiesDue(level);
    if (type === "skill" && have !== need) gaps.push({ kind: "specialties", type, name, have, need });
  }
  return gaps;
}
