// Who the user is acting as, and against whom.
import { byName } from "../../common/words";
import { actorsOf, refTo, selectedActors, type ActorRef } from "../../foundry/actors";
import { mayActFor } from "../../foundry/guards";

/** Whether an actor makes Small Fortune rolls. */
export const canRoll = (actor: Actor.Implementation): boolean => ["character", "npc", "shared"].includes(actor.type);

/** The selected tokens' actors, or else the user's own character. */
export function actingActors(): Actor.Implementation[] {
  const selected = selectedActors().filter(mayActFor);
  return selected.length || !game.user.character ? selected : [game.user.character];
}

/** Everyone the user could roll for: those on the selected tokens first. */
export const ownRollers = (): Actor.Implementation[] =>
  [...new Set([...selectedActors(), ...byName(game.actors.contents)])].filter(
    (actor) => canRoll(actor) && mayActFor(actor),
  );

/** Whom the user has targeted. A hidden token does not count, as the card would name it. */
export const targetOf = (roller: Actor.Implementation): Actor.Implementation | undefined =>
  actorsOf([...game.user.targets].filter(({ document }) => !document.hidden)).find(
    (actor) => canRoll(actor) && actor.uuid !== roller.uuid,
  );

/** Whom a roll can be started against: the one already chosen, and everyone the user knows of. */
export function possibleOpponents(roller: Actor.Implementation, chosen?: ActorRef): ActorRef[] {
  const known = game.actors.filter((actor) => canRoll(actor) && (actor.visible || actor.hasPlayerOwner)).map(refTo);
  const others = known.filter(({ uuid }) => uuid !== roller.uuid && uuid !== chosen?.uuid);
  return byName([...(chosen ? [chosen] : []), ...others]);
}
