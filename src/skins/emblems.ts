// Gives each new actor that has no picture an emblem of its own.
import { systemPath } from "../foundry/system";

/** The files in assets/emblems. Each has its own colour, and neighbours in this list are far apart in hue. */
const EMBLEMS = (
  "compass fox oak moon sun wave heart owl bolt rook planet rose " +
  "mountain hourglass eye gem fish spade butterfly comet cog leaf snowflake arrows"
)
  .split(" ")
  .map((name) => systemPath(`assets/emblems/${name}.svg`));

/** The emblems of actors that this client is still creating, which are not yet among the world's actors. */
const pending: string[] = [];

function leastUsedEmblem(): string {
  const pictures = [...game.actors.map(({ img }) => img), ...pending];
  const uses = (emblem: string) => pictures.filter((picture) => picture === emblem).length;
  return EMBLEMS.reduce((least, emblem) => (uses(emblem) < uses(least) ? emblem : least));
}

/** Call before an actor is created. A portrait or a token picture that was given is kept. */
export function assignEmblem(actor: Actor.Implementation): void {
  const defaults = Actor.implementation.getDefaultArtwork({ name: actor.name, type: actor.type });
  if (actor.img && actor.img !== defaults.img) return;
  const img = leastUsedEmblem();
  pending.push(img);
  actor.updateSource({ img });
  const { src } = actor.prototypeToken.texture;
  if (!src || src === defaults.texture.src) actor.updateSource({ prototypeToken: { texture: { src: img } } });
}

/** Call once an actor has been created. */
export function clearPendingEmblem(actor: Actor.Implementation): void {
  const index = pending.indexOf(actor.img ?? "");
  if (index >= 0) pending.splice(index, 1);
}
