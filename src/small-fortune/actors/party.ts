import { byName } from "../../common/words";

/** Every actor of the player character type, by name. */
export const allCharacters = (): Actor.Implementation[] =>
  byName(game.actors.filter(({ type }) => type === "character"));

/** The party: the characters that players own. Until players own any, every character. */
export function playerCharacters(): Actor.Implementation[] {
  const all = allCharacters();
  const owned = all.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return owned.length ? owned : all;
}
