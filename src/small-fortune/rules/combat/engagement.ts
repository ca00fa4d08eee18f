import { hashOf } from "../../../common/ids";
import { clamp } from "../../../common/numbers";
import type { Plan, Roller } from "../rolls/plan";

/** One change to a pair's Advantage: an exchange in some round, or the GM setting it (no round). */
export interface Step {
  seq: number;
  round: number | null;
  /** Where it left Advantage. */
  advantage: number;
  undone: boolean;
}

export const newestFirst = (steps: Record<string, Step>): [string, Step][] =>
  Object.entries(steps).sort(([, a], [, b]) => b.seq - a.seq);

/** Advantage is where the latest step that is not undone left it. */
export const advantageAfter = (steps: Record<string, Step>): number =>
  newestFirst(steps).find(([, { undone }]) => !undone)?.[1].advantage ?? 0;

export const nextSeqOf = (entries: Record<string, { seq: number }>): number =>
  Math.max(0, ...Object.values(entries).map(({ seq }) => seq)) + 1;

/** The step by which the GM sets Advantage. Rulings in a row are one step, which is void if it changes nothing. */
export function rulingStep(steps: Record<string, Step>, advantage: number): Record<string, Step> {
  const [latest, ...earlier] = newestFirst(steps);
  const follows = latest?.[1].round === null;
  const seq = follows ? latest[1].seq : nextSeqOf(steps);
  const before = advantageAfter(follows ? Object.fromEntries(earlier) : steps);
  return { [follows ? latest[0] : `set${seq}`]: { seq, round: null, advantage, undone: advantage === before } };
}

type OldShift = Omit<Step, "advantage"> & { value: number };

/** Formats 1 and 2 stored a pair's `shifts`: what each exchange added to Advantage. */
export function withAbsoluteSteps(pair: { shifts?: Record<string, OldShift> } | null): object {
  if (!pair?.shifts) return pair as object;
  const { shifts, ...rest } = pair;
  const steps: Record<string, Step> = {};
  for (const [key, { value, ...step }] of Object.entries(shifts).sort(([, a], [, b]) => a.seq - b.seq)) {
    steps[key] = { ...step, advantage: clamp(step.round === null ? value : advantageAfter(steps) + value, -1, 1) };
  }
  return { ...rest, steps, bouts: Object.values(steps).filter(({ round }) => round !== null).length };
}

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
