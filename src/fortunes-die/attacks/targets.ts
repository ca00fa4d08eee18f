import { actorsOf, refTo, type ActorRef } from "../../foundry/actors";
import { anActor } from "../../foundry/guards";
import { refuse, t } from "../../foundry/text";
import { d20Data, d20Party, type D20Data } from "../actors/actor-model";

/** Whether this user may know an actor's numbers, such as its Defense. */
export const maySeeSheet = (actor: Actor.Implementation | null): boolean =>
  game.user.isGM || !!actor?.testUserPermission(game.user, "OBSERVER");

/** Whether the actor is on the map only as hidden tokens. */
function isHidden(actor: Actor.Implementation): boolean {
  const tokens = actor.token ? [actor.token] : actor.getActiveTokens(true, true);
  return !actor.hasPlayerOwner && tokens.length > 0 && tokens.every(({ hidden }) => hidden);
}

/** A target as a card names it to the whole table. */
export const targetRef = (actor: Actor.Implementation): ActorRef =>
  isHidden(actor) ? { uuid: actor.uuid, name: t("SF.D20.HiddenTarget") } : refTo(actor);

/** The picture by which players know an actor. A video or a wildcard is no use on a card. */
export function portraitOf(actor: Actor.Implementation | null): string {
  if (!actor || isHidden(actor)) return "";
  const src = (actor.hasPlayerOwner ? actor.img : (actor.token ?? actor.prototypeToken).texture.src) ?? "";
  return /[*{]|\.(?:webm|mp4|m4v|ogv)$/i.test(src) ? "" : src;
}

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
