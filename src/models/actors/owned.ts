let owned: Actor.Implementation[] | null = null;

/** The world's actors that the user owns, gathered in one pass for all the cards that ask. */
export const ownedActors = (): Actor.Implementation[] => (owned ??= game.actors.filter(({ isOwner }) => isOwner));

/** To be called whenever an actor comes, goes or changes hands. */
export function forgetOwnedActors(): void {
  owned = null;
}
