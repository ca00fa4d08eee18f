import { actorAt, actorsOf, refTo, type ActorRef } from "../../foundry/actors";
import { anActor } from "../../foundry/guards";
import { refuse, t } from "../../foundry/text";
import { isHidden, publicImage } from "../../foundry/token-face";
import { d20Data, d20Party, type D20Data } from "../actors/actor-model";

/** Whether the user may know the number that a roll must reach. A target's Defense is for those who may see its sheet. */
export const maySeeDC = (target: ActorRef | null, secretDC = false): boolean =>
  game.user.isGM || (target ? !!actorAt(target.uuid)?.testUserPermission(game.user, "OBSERVER") : !secretDC);

/** A target as a card names it to the whole table. */
export const targetRef = (actor: Actor.Implementation): ActorRef =>
  isHidden(actor) ? { uuid: actor.uuid, name: t("SF.D20.HiddenTarget") } : refTo(actor);

export const portraitOf = (actor: Actor.Implementation | null): string =>
  actor && !isHidden(actor) ? publicImage(actor) : "";

/** A macro's `against`: an actor or a token. */
export function readTarget(given: unknown): D20Data {
  const actor = anActor(given instanceof Object && !(given instanceof Item) && "actor" in given ? given.actor : given);
  if (actor.pack) refuse("SF.Refusal.InPack", { name: actor.name });
  return d20Data(actor) ?? refuse("SF.Refusal.WrongGame", { name: targetRef(actor).name });
}

const d20Actors = (actors: Actor.Implementation[]) => [...new Set(actors)].filter((actor) => d20Data(actor));

export const targetedActors = (): Actor.Implementation[] => d20Actors(actorsOf(game.user.targets));

/** Whom the roll dialog offers: the user's targets, then those in the tracker, so that no map is needed. */
export function possibleTargets(): Actor.Implementation[] {
  const fighting = game.combat?.combatants.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
  const party = game.user.isGM ? d20Party().map(({ parent }) => parent) : [];
  return d20Actors([...targetedActors(), ...actorsOf(fighting), ...party]);
}
