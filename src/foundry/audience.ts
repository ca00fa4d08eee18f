import { comparable } from "../common/words";
import { refuse } from "./text";
import { chatMode } from "./versions";

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export interface Audience {
  whisper: string[];
  blind: boolean;
}

/** "private", the word on screen, is the same as "gm". */
export const readVisibility = (given: unknown): Visibility =>
  VISIBILITIES.find((known) => known === comparable(String(given)).replace(/^private$/, "gm")) ??
  refuse("SF.Refusal.Visibility", { value: String(given).slice(0, 40) });

/** The chat box's mode. One that a module added may be private, so it goes to the GM. */
export function chosenVisibility(): Visibility {
  const mode = chatMode();
  return mode === "ic" ? "public" : (VISIBILITIES.find((known) => known === mode) ?? "gm");
}

/** Nobody is asked to type in dice that they may not see. */
export const mayEnterDice = ({ blind }: Pick<Audience, "blind">): boolean => game.user.isGM || !blind;

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map((user) => user.id);

/** Who gets a message. We set this ourselves, because v13 and v14 name their modes differently. */
export function audienceFor(visibility: Visibility): Audience {
  if (visibility === "public") return { whisper: [], blind: false };
  return { whisper: visibility === "self" ? [game.user.id] : gmIds(), blind: visibility === "blind" };
}

/** The GMs and the actor's owners. */
export const ownersOf = (actor: Actor.Implementation): Audience => ({
  whisper: game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map((user) => user.id),
  blind: false,
});

/** Who gets the cards about an actor: everyone for a player's character, otherwise only its owners. */
export const audienceAbout = (actor: Actor.Implementation): Audience =>
  actor.hasPlayerOwner ? audienceFor("public") : ownersOf(actor);

/** A message's own audience, for what follows from it. Null if it is public. */
export function audienceOf({ whisper, blind, author }: ChatMessage.Implementation): Audience | null {
  const ids = whisper.filter((id) => id !== null);
  return ids.length ? { whisper: [...new Set(blind || !author?.id ? ids : [...ids, author.id])], blind } : null;
}

/** Whether a user may read what was sent to this audience by the user with the id `by`, as with a chat message. */
export const mayRead = ({ whisper, blind, by }: Audience & { by: string }, user: User.Stored = game.user): boolean =>
  !whisper.length || whisper.includes(user.id) || (!blind && by === user.id);

/** Whether something that the user sends to this audience is kept from a player who owns the actor. */
export const isKeptFromOwner = (actor: Actor.Implementation, audience: Audience): boolean =>
  audience.blind ||
  game.users.some(
    (user) =>
      !user.isGM && actor.testUserPermission(user, "OWNER") && !mayRead({ ...audience, by: game.user.id }, user),
  );
