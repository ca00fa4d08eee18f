import { hashOf } from "../../../common/ids";
import { clamp } from "../../../common/numbers";
import type { Plan, Roller } from "../rolls/plan";

/** One change to a pair's Advantage: an exchange in some round, or the GM setting it (no round). */
export interface Shift {
  seq: number;
  round: number | null;
  /** What an exchange added, or what the GM set it to. */
  value: number;
  undone: boolean;
}

/** A pair's Advantage is never stored, so that undoing one change leaves the others as they were. */
export const advantageAfter = (shifts: readonly Shift[]): number =>
  shifts
    .filter(({ undone }) => !undone)
    .sort((a, b) => a.seq - b.seq)
    .reduce((advantage, { round, value }) => clamp(round === null ? value : advantage + value, -1, 1), 0);

export const nextShift = (shifts: readonly Shift[]): number => Math.max(0, ...shifts.map(({ seq }) => seq)) + 1;

/** One short key for two fighters, whichever is named first. It is a hash, so it names no hidden one. */
export const pairKey = (a: string, b: string): string => hashOf(a < b ? a + b : b + a);

/** Turns Advantage from one fighter's side into the side that is stored, the lower id's, or back. */
export const facing = (advantage: number, own: string, foe: string): number => (own < foe ? advantage : 0 - advantage);

/** Gives everyone who has no opponent the least busy one on the other side. `foes` counts those they have. */
export function pairUp<F extends { foes: number }>(party: readonly F[], others: readonly F[]): [F, F][] {
  const load = new Map([...party, ...others].map((fighter) => [fighter, fighter.foes]));
  const busy = (fighter: F) => load.get(fighter) ?? 0;
  const pairs: [F, F][] = [];
  const match = (seekers: readonly F[], side: readonly F[]) => {
    for (const seeker of side.length ? seekers.filter((fighter) => !busy(fighter)) : []) {
      const foe = side.reduce((least, fighter) => (busy(fighter) < busy(least) ? fighter : least));
      load.set(seeker, 1).set(foe, busy(foe) + 1);
      pairs.push([seeker, foe]);
    }
  };
  match(others, party);
  match(party, others);
  return pairs;
}

/** What a fighter has left for their next engagement once this one is paid for. */
export const afterPaying = (roller: Roller, { payments, drama }: Plan): Roller => ({
  ...roller,
  drama: Math.max(0, roller.drama - drama),
  rollItems: roller.rollItems.map((rollItem) => ({
    ...rollItem,
    free: rollItem.free - (payments.find(({ item }) => item === rollItem.id)?.uses ?? 0),
  })),
});
