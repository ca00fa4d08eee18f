// What this browser has begun and not seen through. If its connection is lost, the next load finishes the job.
import { SYSTEM } from "./system";

/** The kinds of errand, with what each needs to be finished. Each action adds its own here with `declare module`. */
export interface Errands {}

const prefix = (): string => `${SYSTEM}.errand.${game.user.id}.`;

/** Notes an errand, and gives the function that strikes it off. */
export function noteErrand<Kind extends keyof Errands>(kind: Kind, details: Errands[Kind]): () => void {
  const key = prefix() + foundry.utils.randomID();
  localStorage.setItem(key, JSON.stringify({ kind, details }));
  return () => localStorage.removeItem(key);
}

export interface Errand {
  kind: keyof Errands;
  details: never;
  strike: () => void;
}

export const errandsLeft = (): Errand[] =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix()))
    .map((key) => ({ ...JSON.parse(localStorage.getItem(key) ?? ""), strike: () => localStorage.removeItem(key) }));
