// What bears a wound, as a hit's or a wound's `item` names it: the actor (blank), its Stuff, or a combat-like contest.
import type { FortuneActorData } from "../actors/actor-model";
import type { Track } from "../rules/damage";

const CONTEST = "contest";

export const contestBearer = (combatId: string): string => CONTEST + combatId;

/** An item's id has 16 characters. */
export const isContestBearer = (item: string): boolean => item.length > 16 && item.startsWith(CONTEST);

/** A bearer's track, if it has one. A contest's is like the actor's own, and ends with the contest. */
export function trackOf(data: FortuneActorData, item: string): Track | null {
  if (!isContestBearer(item)) return data.trackOf(item);
  return game.combats.has(item.slice(CONTEST.length)) ? data.trackOf("") : null;
}
