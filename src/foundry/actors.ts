let owned: Actor.Implementation[] | null = null;

/** The world's actors that the user owns, gathered in one pass for all the cards that ask. */
export const ownedActors = (): Actor.Implementation[] => (owned ??= game.actors.filter(({ isOwner }) => isOwner));

/** To be called whenever an actor comes, goes or changes hands. */
export function forgetOwnedActors(): void {
  owned = null;
}

export interface ActorRef {
  uuid: string;
  name: string;
}

export const refTo = (actor: Actor.Implementation): ActorRef => ({
  uuid: actor.uuid,
  name: actor.token?.name ?? actor.name,
});

/** The actor with this uuid, if it is still in the world. */
export function actorAt(uuid: string): Actor.Implementation | null {
  // By way of the token, since Foundry throws when asked for the own actor of one that has been linked since.
  const path = uuid.replace(/^(Scene\.\w+\.Token\.\w+)\..*/, "$1");
  const found: unknown = path ? fromUuidSync(path, { strict: false }) : null;
  const actor: unknown = found instanceof TokenDocument ? found.actor : found;
  return actor instanceof Actor && actor.uuid === uuid ? actor : null;
}

/** The actors that these tokens have of their own. */
export const unlinkedActors = (tokens: Iterable<TokenDocument.Implementation>): Actor.Implementation[] =>
  [...tokens].flatMap((token) => (!token.actorLink && token.actor) || []);
