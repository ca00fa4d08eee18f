import { byName } from "../../common/words";
import { unlinkedActors } from "../../foundry/actors";
import { fortuneData } from "./actor-model";

/** Every actor of the player character type, by name. */
export const allCharacters = (): Actor.Implementation[] =>
  byName(game.actors.filter(({ type }) => type === "character"));

/** The party: the characters that players own. Until players own any, every character. */
export function playerCharacters(): Actor.Implementation[] {
  const all = allCharacters();
  const owned = all.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return owned.length ? owned : all;
}

/** The characters and what they share, such as a ship. */
export const partyActors = (): Actor.Implementation[] =>
  byName(game.actors.filter((actor) => !!fortuneData(actor)?.belongsToParty));

/** These actors, and the party's unlinked tokens of them that have entries of their own. Other tokens follow their actor. */
export function withUnlinkedTokens(actors: readonly Actor.Implementation[]): Actor.Implementation[] {
  const ids = new Set(
    actors.flatMap((actor) => (!actor.isToken && fortuneData(actor)?.belongsToParty && actor.id) || []),
  );
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorId }) => ids.has(actorId ?? "")));
  const separate = unlinkedActors(tokens).filter((actor) => Object.keys(fortuneData(actor)?.tokenLedger ?? {}).length);
  return [...new Set([...actors, ...separate])];
}
