// What this browser has begun and not seen through. If its connection is lost, the next load finishes the job.
import { SYSTEM } from "../foundry/system";

/** The kinds of errand, with what each needs to be finished. Each action adds its own here with `declare module`. */
export interface Errands {}

/** A copy of a world has the same users, and is often served at the same address. */
const prefix = (): string => `${SYSTEM}.errand.${game.world.id}.${game.user.id}.`;

/** Notes an errand, and gives the function that strikes it off. */
export function noteErrand<Kind extends keyof Errands>(kind: Kind, details: Errands[Kind]): () => void {
  const key = prefix() + foundry.utils.randomID();
  localStorage.setItem(key, JSON.stringify({ kind, details }));
  return () => localStorage.removeItem(key);
}

export interface Errand {
  kind: keyof Errands;
  details: never;
  isLeft: () => boolean;
  strike: () => void;
}

export const errandsLeft = (): Errand[] =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix()))
    .map((key) => ({
      ...JSON.parse(localStorage.getItem(key) ?? ""),
      isLeft: () => localStorage.getItem(key) !== null,
      strike: () => localStorage.removeItem(key),
    }));
