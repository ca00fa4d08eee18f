/**
 * Foundry has no compare-and-set, but its server puts all writes in one order, and a map keeps its keys in the order
 * in which they came. So every write to a ledger names the turn that it was drafted for, and the first to arrive for
 * a turn is the one that counts. The others stay void, whatever becomes of their writers.
 */
import type { Entry, Ledger } from "./entries";

export interface Turn {
  /** Blank for an actor in the world. An unlinked token has its id here, and takes turns apart from its base actor. */
  line: string;
  number: number;
  /** Made up for each write, and shared by all the entries in it. */
  write: string;
}

/** The key under which an entry is stored. */
export const storedKey = (key: string, { line, number, write }: Turn): string => [key, line, number, write].join("_");

/** An entry's plain `key`, and the `id` under which it is stored. */
type Attempt = Turn & { id: string; key: string; counts: boolean };

/** Every change to an actor reads all of its keys again, several times over. */
const read = new Map<string, Readonly<Attempt>>();

/** An entry stored under a plain key, as a compendium's opening balance is, took no turn and always counts. */
function readKey(id: string): Attempt {
  if (!read.has(id)) {
    const [key = "", line = "", number = 0, write = ""] = id.split("_");
    read.set(id, { id, key, line, number: Number(number), write, counts: true });
  }
  return { ...(read.get(id) as Attempt) };
}

/** The last turn that has been taken in a line. */
export const lastTurn = (stored: Ledger, line: string): number =>
  Object.keys(stored)
    .map(readKey)
    .reduce((last, turn) => (turn.line === line ? Math.max(last, turn.number) : last), 0);

/** Each stored key, read, with whether it counts. An opening balance has taken every turn up to its own. */
export function judge(stored: Ledger): Attempt[] {
  const all = Object.keys(stored).map(readKey);
  const opens = ({ id }: Attempt) => stored[id]?.reason === "opening";
  const folded = all.reduce((last, one) => (opens(one) ? Math.max(last, one.number) : last), 0);
  const firsts = new Map<string, string>();
  for (const one of all) {
    if (!one.write || opens(one)) continue;
    const turn = `${one.line}_${one.number}`;
    if (!firsts.has(turn)) firsts.set(turn, one.write);
    one.counts = firsts.get(turn) === one.write && (!!one.line || one.number > folded);
  }
  return all;
}

/**
 * The entries that won their turns, by their plain keys. One that is written again in a later turn is replaced.
 * `isWanted` is asked by stored key.
 */
export function accepted<E extends Entry>(stored: Ledger<E>, isWanted = (_id: string) => true): Ledger<E> {
  const ledger: Record<string, E> = {};
  for (const { key, id, counts } of judge(stored)) if (counts && isWanted(id)) ledger[key] = stored[id] as E;
  return ledger;
}
