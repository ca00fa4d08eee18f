/** The actors that these tokens have of their own. */
export const unlinkedActors = (tokens: Iterable<TokenDocument.Implementation>): Actor.Implementation[] =>
  [...tokens].flatMap((token) => (!token.actorLink && token.actor) || []);
