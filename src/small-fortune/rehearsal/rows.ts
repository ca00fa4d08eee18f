// The fighters of a rehearsal as the GM changes them, with each mob on one row.
import { range } from "../../common/numbers";
import { rehearsalSides, type Contender } from "./sides";

export type Row = Contender & { count: number };

function rowsOf(fighters: readonly Contender[]): Row[] {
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
export const rowsOnBoard = (combat: Combat.Implementation): Row[][] => rehearsalSides(combat).map(rowsOf);

/** A side's rows, each as many times as it has fighters. */
export const fightersOf = (rows: readonly Row[]): Row[] => rows.flatMap((row) => range(1, row.count).map(() => row));
