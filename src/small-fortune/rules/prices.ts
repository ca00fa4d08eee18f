// Every price, budget and allowance of the game, as its author set them.

import { RANKS } from "./rolls/rank";

export const DEFAULT_RULES = {
  dramaPerHour: 8,
  /** What a new character has of each type: points (a Trait or a Goal is one), over at least so many items. */
  budgets: {
    trait: { points: 3, least: 0 },
    skill: { points: 10, least: 5 },
    feat: { points: 5, least: 3 },
    stuff: { points: 3, least: 0 },
    connection: { points: 3, least: 0 },
    goal: { points: 2, least: 0 },
  },
  /** The Development Points of a new character. */
  creationPoints: 6,
  /** In Development Points. */
  developmentPrices: { level: 1, trait: 1 },
  /** In Drama: a step of Fortune, a point of an item past its free uses, and a level less of damage. */
  dramaPrices: { fortune: 1, extraUse: 1, damage: 1 },
  /** In Drama. Stuff that is unavailable earns `unavailable` for each of its levels. */
  awards: { harmfulTrait: 1, goal: 1, unavailable: 1, invokedByGM: 1 },
  /** How many helpers give a die each. */
  helpers: 1,
  /** The boxes of the track called "custom". */
  customTrack: { trivial: 4, minor: 3, major: 2, critical: 1 },
  /** The table's own words. Blank keeps the usual one. */
  words: {
    drama: "",
    ...(Object.fromEntries([...RANKS, "superhuman"].map((rank) => [rank, ""])) as Record<
      (typeof RANKS)[number] | "superhuman",
      string
    >),
  },
};

export type HouseRules = typeof DEFAULT_RULES;

export const MAX_HOURS = 24;

export const allowanceFor = (hours: number, { dramaPerHour }: HouseRules = DEFAULT_RULES): number =>
  Math.floor(hours * dramaPerHour);
