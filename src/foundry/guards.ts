import { actorAt, type ActorRef } from "./actors";
import { notify, refuse, t } from "./text";

export function requireGM(): void {
  if (!game.user.isGM) refuse("SF.Refusal.GMOnly");
}

/** Whether the user may act for this actor: they own it, and it is in the world and not in a compendium. */
export const mayActFor = (actor: Actor.Implementation | null | undefined): boolean => !!actor?.isOwner && !actor.pack;

export const isRecord = (given: unknown): given is object =>
  !!given && typeof given === "object" && !Array.isArray(given);

export const anActor = (given: unknown): Actor.Implementation =>
  given instanceof Actor ? given : refuse(given ? "SF.Refusal.NotAnActor" : "SF.Refusal.NoActor");

export function ownActor(given: unknown): Actor.Implementation {
  const actor = anActor(given);
  if (actor.pack) refuse("SF.Refusal.InPack", { name: actor.name });
  if (!actorAt(actor.uuid)) refuse("SF.Refusal.Gone", { name: actor.name });
  return actor.isOwner ? actor : refuse("SF.Refusal.NotOwner", { name: actor.name });
}

/** The actor that a card names. */
export const existingActor = ({ uuid, name }: ActorRef): Actor.Implementation =>
  actorAt(uuid) ?? refuse("SF.Refusal.Gone", { name });

/** Tells a player who has just done something that waits for the GM that none is online. */
export function tellIfNoGM(waits: unknown): void {
  if (waits && !game.users.activeGM) notify(t("SF.Card.NoGM"));
}
