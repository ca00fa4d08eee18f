import { sum } from "../../../common/numbers";
import { BUDGETS } from "../prices";

/** An item as creation and development see it: its stored level, which a Trait or a Goal lacks. */
export interface ItemSource {
  type: string;
  name: string;
  level?: number;
  specialties?: readonly string[];
}

/** One way in which a character differs from a legal new one. `name` is the Skill's, for specialties. */
export interface Gap {
  kind: "points" | "count" | "specialties";
  type: string;
  name: string;
  have: number;
  need: number;
}

export const specialtiesDue = (level: number): number => Math.floor(level / 2);

/** The six budgets and how much of each is spent. Level 0 items count toward nothing. */
export const budgetsOf = (sources: readonly ItemSource[]) =>
  Object.entries(BUDGETS).map(([type, { points, least }]) => {
    const levels = sources.filter((source) => source.type === type).map(({ level = 1 }) => level);
    return { type, have: sum(levels), need: points, count: levels.filter(Boolean).length, least };
  });

/** What a new character lacks, or has too much of. Empty when it is legal. */
export function creationGaps(sources: readonly ItemSource[]): Gap[] {
  const gaps: Gap[] = [];
  for (const { type, have, need, count, least } of budgetsOf(sources)) {
    if (have !== need) gaps.push({ kind: "points", type, name: "", have, need });
    if (count < least) gaps.push({ kind: "count", type, name: "", have: count, need: least });
  }
  for (const { type, name, level = 1, specialties: { length: have } = [] } of sources) {
    const need = specialtiesDue(level);
    if (type === "skill" && have !== need) gaps.push({ kind: "specialties", type, name, have, need });
  }
  return gaps;
}
