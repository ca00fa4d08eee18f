// Every price, budget and allowance of the game.

export const DRAMA_PER_HOUR = 8;
export const MAX_HOURS = 24;

export const allowanceFor = (hours: number): number => Math.floor(hours * DRAMA_PER_HOUR);

export const CREATION_POINTS = 6;

/** What a new character has of each type: points (a Trait or a Goal is one), over at least so many items. */
export const BUDGETS = {
  trait: { points: 3, least: 0 },
  skill: { points: 10, least: 5 },
  feat: { points: 5, least: 3 },
  stuff: { points: 3, least: 0 },
  connection: { points: 3, least: 0 },
  goal: { points: 2, least: 0 },
};
