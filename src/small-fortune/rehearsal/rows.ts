// The fighters of a rehearsal as the GM changes them, with each mob on one row.
import { range } from "../../common/numbers";
import { hasKnownSkill } from "../combat/declare/declarations";
import { boardOf } from "../combat/engage";
import { rehearsalSides } from "../combat/sides";

type Fighter = ReturnType<typeof rehearsalSides>[number][number] & { lacksSkill: boolean };
export type Row = Fighter & { count: number };

function rowsOf(fighters: readonly Fighter[]): Row[] {
  const rows = new Map<string, Row>();
  for (const fighter of fighters) {
    const name = fighter.name.replace(/ \d+$/, "");
    const key = JSON.stringify({ ...fighter, name });
    const row = rows.get(key);
    rows.set(key, row ? { ...row, name, count: row.count + 1 } : { ...fighter, count: 1 });
  }
  return [...rows.values()];
}

/** The party's rows, and its opponents'. */
export function rowsOnBoard(combat: Combat.Implementation): Row[][] {
  const undecided = [...boardOf(combat).fighters.values()].filter((one) => one.player && !hasKnownSkill(one));
  const names = new Set(undecided.map(({ name }) => name));
  return rehearsalSides(combat).map((side) => rowsOf(side.map((one) => ({ ...one, lacksSkill: names.has(one.name) }))));
}

/** A side's rows, each as many times as it has fighters. */
export const fightersOf = (rows: readonly Row[]): Row[] => rows.flatMap((row) => range(1, row.count).map(() => row));
