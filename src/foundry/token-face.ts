// What players can see of an actor on the map.

/** Whether one of the GM's actors is on the scene only as hidden tokens. */
export function isHidden(actor: Actor.Implementation): boolean {
  const tokens = actor.token ? [actor.token] : actor.getActiveTokens(true, true);
  return !actor.hasPlayerOwner && tokens.length > 0 && tokens.every(({ hidden }) => hidden);
}

/** The GM's actors show their token's picture, which may hide who they are. Blank for a video or a wildcard. */
export function publicImage(actor: Actor.Implementation): string {
  const src = (actor.hasPlayerOwner ? actor.img : (actor.token ?? actor.prototypeToken).texture.src) ?? "";
  return /[*{]|\.(?:webm|mp4|m4v|ogv)$/i.test(src) ? "" : src;
}
