let owned: Actor.Implementation[] | null = null;

/** The world's actors that the user owns, gathered in one pass for all the cards that ask. */
export const ownedActors = (): Actor.Implementation[] => (owned ??= game.actors.filter(({ isOwner }) => isOwner));

/** To be called whenever an actor is created, deleted or given other owners. */
export function forgetOwnedActors(): void {
  owned = null;
}

export interface ActorRef {
  uuid: string;
  name: string;
}

/** The name by which players know an actor. The GM's own go by their token, which may hide who they are. */
export function publicName(actor: Actor.Implementation): string {
  if (actor.token) return actor.token.name;
  if (actor.hasPlayerOwner) return actor.name;
  const [placed] = actor.getActiveTokens(true, true).filter(({ hidden }) => !hidden);
  return placed?.name || actor.prototypeToken.name || actor.name;
}

export const refTo = (actor: Actor.Implementation): ActorRef => ({ uuid: actor.uuid, name: publicName(actor) });

/** The actor with this uuid, if it is still in the world. */
export function actorAt(uuid: string): Actor.Implementation | null {
  // Foundry throws for the uuid of a token's actor once that token has been linked, so look up the token instead.
  const path = uuid.replace(/^(Scene\.\w+\.Token\.\w+)\..*/, "$1");
  const found: unknown = path ? fromUuidSync(path, { strict: false }) : null;
  const actor: unknown = found instanceof TokenDocument ? found.actor : found;
  return actor instanceof Actor && actor.uuid === uuid ? actor : null;
}

/** Any document by its uuid, or null. Foundry throws for what belongs to a token that has been linked since. */
export const documentAt = (uuid: string): Promise<unknown> => fromUuid(uuid).catch(() => null);

/** The actors of those of these tokens that are unlinked. */
export const unlinkedActors = (tokens: Iterable<TokenDocument.Implementation>): Actor.Implementation[] =>
  [...tokens].flatMap((token) => (!token.actorLink && token.actor) || []);

/** Every actor in the world, with those of unlinked tokens on any scene. */
export const allActors = (): Actor.Implementation[] => [
  ...game.actors,
  ...game.scenes.contents.flatMap(({ tokens }) => unlinkedActors(tokens)),
];

export const actorsOf = (tokens: Iterable<{ actor: Actor.Implementation | null }>): Actor.Implementation[] =>
  [...tokens].flatMap(({ actor }) => actor ?? []);

export const selectedActors = (): Actor.Implementation[] => [...new Set(actorsOf(canvas?.tokens?.controlled ?? []))];
