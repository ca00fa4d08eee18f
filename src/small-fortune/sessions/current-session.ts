import { fortuneData } from "../actors/actor-model";
import type { Session } from "../rules/record/entry";
import { isUnderWay, sessionOf } from "../rules/record/session";

const lastSessionOf = (actor: Actor.Implementation): Session | null => sessionOf(fortuneData(actor)?.ledger ?? {});

/** The latest game session that any character took part in; null before the first start of play. */
export const latestSession = (): Session | null =>
  game.actors
    .filter(({ type }) => type === "character")
    .flatMap((actor) => lastSessionOf(actor) ?? [])
    .sort((a, b) => a.number - b.number)
    .at(-1) ?? null;

/** The session that is being played now, if there is one. */
export function sessionUnderWay(): Session | null {
  const session = latestSession();
  return session && isUnderWay(session, Date.now()) ? session : null;
}

/** Before the first start of play, everyone counts as present. */
export const isPresent = (actor: Actor.Implementation, session: Session | null): boolean =>
  lastSessionOf(actor)?.number === session?.number;
