import { ABILITIES, CRIPPLED } from "./ability";
import type { Stats } from "./stats";

/** A number that changed: an ability (CRIPPLED is one below the lowest), "<ability>.drain" or ".damage", "level", "hp" or "maxHp". */
export interface Shift {
  subject: string;
  before: number;
  after: number;
}

/** What a change did, for a preview or a card. */
export interface Outcome {
  shifts: Shift[];
  /** Conditions, by id. */
  begun: string[];
  ended: string[];
}

const numbersOf = ({ scores, level, hp }: Stats): Record<string, number> => ({
  level,
  ...Object.fromEntries(ABILITIES.map((id) => [id, scores[id].crippled ? CRIPPLED : scores[id].modifier])),
  hp: hp.value,
  maxHp: hp.max,
});

/** Loss that the modifier does not show, as when drain takes the place of damage on a CRIPPLED score. */
const lossShifts = (earlier: Stats, later: Stats): Shift[] =>
  ABILITIES.filter((id) => numbersOf(earlier)[id] === numbersOf(later)[id]).flatMap((id) =>
    (["drain", "damage"] as const).map((loss) => ({
      subject: `${id}.${loss}`,
      before: earlier.scores[id][loss],
      after: later.scores[id][loss],
    })),
  );

const onlyIn = (one: Stats, other: Stats): string[] =>
  [...new Set(one.conditions.map(({ id }) => id))].filter((id) => !other.conditions.some((had) => had.id === id));

export function outcomeOf(earlier: Stats, later: Stats): Outcome {
  const now = numbersOf(later);
  const shifts = Object.entries(numbersOf(earlier))
    .map(([subject, before]) => ({ subject, before, after: now[subject] ?? before }))
    .concat(lossShifts(earlier, later))
    .filter(({ before, after }) => before !== after);
  const begun = onlyIn(later, earlier);
  return { shifts, begun, ended: begun.includes("dead") ? [] : onlyIn(earlier, later) };
}
