import { refuse } from "../host/text";
import { fortuneData, type FortuneActorData } from "../models/actors/fortune-actor";
import { actorAt, type ActorRef } from "../models/cards/card";
import { sortedItems, type OwnedItem } from "../models/items/facet";
import { comparable } from "../rules/words";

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

/** The Small Fortune data of an actor that the user may act for. */
export function ownData(given: unknown): FortuneActorData {
  const actor = ownActor(given);
  return fortuneData(actor) ?? refuse("SF.Refusal.WrongGame", { name: actor.name });
}

/** The actor that a card names. */
export const livingActor = ({ uuid, name }: ActorRef): Actor.Implementation =>
  actorAt(uuid) ?? refuse("SF.Refusal.Gone", { name });

/** How a macro may name an item: the item, its id, its uuid or its name in any letter case. */
export type ItemRef = Item.Implementation | string;

export const isLost = ({ actor, id }: Item.Implementation): boolean => !!fortuneData(actor)?.tally.lost.has(id ?? "");

export function itemCalled(actor: Actor.Implementation, type: string, ref: ItemRef): OwnedItem | undefined {
  // What is lost or traded in stays on the sheet, but must not hide its replacement.
  const items = sortedItems(actor)
    .filter((item) => item.type === type)
    .sort((a, b) => Number(isLost(a)) - Number(isLost(b)));
  const wanted = ref instanceof Item ? ref.uuid : String(ref);
  return (
    items.find(({ id, uuid }) => wanted === id || wanted === uuid) ??
    items.find(({ name }) => comparable(name) === comparable(wanted))
  );
}

export function findItem(actor: Actor.Implementation, type: string, ref: ItemRef): OwnedItem {
  return (
    itemCalled(actor, type, ref) ??
    refuse("SF.Refusal.NoItem", {
      actor: actor.name,
      type: game.i18n.localize(`TYPES.Item.${type}`),
      name: ref instanceof Item ? ref.name : String(ref).slice(0, 80),
    })
  );
}
