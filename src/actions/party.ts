/** The characters that players own, by name. Until players own any, every character. */
export function playerCharacters(): Actor.Implementation[] {
  const all = game.actors.filter(({ type }) => type === "character").sort((a, b) => a.name.localeCompare(b.name));
  const owned = all.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  return owned.length ? owned : all;
}
