import { assertInteger, sum } from "../../../common/numbers";
import { MAX_RANK, rankOf } from "./rank";

export const MAX_POOL = 100;
export const KEPT_DICE = 3;

export interface Dice {
  /** How many dice count, the Fortune Die among them. */
  pool: number;
  /** The Fortune Die's whole chain: its first face, then each reroll. */
  fortuneFaces: readonly number[];
  /** The other dice. */
  faces: readonly number[];
  featPoints?: number;
}

export interface Result {
  total: number;
  rank: number;
  /** Positive is good Fortune, negative bad; the size is its magnitude. */
  fortune: number;
}

/** The size of a pool as it is rolled: never below 0, and refused above the limit. */
export function rolledPool(pool: number): number {
  const size = pool < 0 ? 0 : pool;
  assertInteger("The pool", size, 0, MAX_POOL);
  return size;
}

/** Whether the Fortune Die is thrown again after these faces. */
export const chainGoesOn = (chain: readonly number[]): boolean =>
  (chain[0] === 1 || chain[0] === 6) && chain.every((face) => face === chain[0]);

function fortuneOf(chain: readonly number[]): number {
  const broken = chain.findIndex((face) => face !== chain[0]);
  const run = broken < 0 ? chain.length : broken;
  if (chain[0] === 6) return run;
  return chain[0] === 1 ? -run : 0;
}

/** Each die of the pool, the Fortune Die first, and whether it is among the highest three. Earlier dice win ties. */
export function keptDice({ pool, fortuneFaces, faces }: Dice): { face: number; kept: boolean }[] {
  const dice = [...fortuneFaces.slice(0, 1), ...faces].map((face) => ({ face, kept: false }));
  const highest = dice.toSorted((a, b) => b.face - a.face).slice(0, Math.min(rolledPool(pool), KEPT_DICE));
  for (const die of highest) die.kept = true;
  return dice;
}

export function resolveRoll({ pool, fortuneFaces, faces = [], featPoints = 0 }: Dice): Result {
  const others = Math.max(0, rolledPool(pool) - 1);
  assertInteger("featPoints", featPoints, 0, MAX_RANK);
  if (!fortuneFaces?.length) throw new RangeError("fortuneFaces needs at least the Fortune Die's first face.");
  if (faces.length !== others) {
    throw new RangeError(`A pool of ${pool} has ${others} dice beside the Fortune Die, not ${faces.length}.`);
  }
  for (const face of [...fortuneFaces, ...faces]) assertInteger("A die's face", face, 1, 6);

  const total = sum(keptDice({ pool, fortuneFaces, faces }).map(({ face, kept }) => (kept ? face : 0)));
  return { total, rank: rankOf(total) + featPoints, fortune: fortuneOf(fortuneFaces) };
}
