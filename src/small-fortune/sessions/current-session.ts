import { fortuneData, type FortuneActorData } from "../actors/actor-model";
import type { Draft, Session } from "../rules/record/entry";
import { isUnderWay, sessionOf } from "../rules/record/session";

const lastSessionOf = (actor: Actor.Implementation): Session | null => sessionOf(fortuneData(actor)?.ledger ?? {});

const knownSessions = (): Session[] =>
  game.actors.filter(({ type }) => type === "character").flatMap((actor) => lastSessionOf(actor) ?? []);

/**
 * The latest game session that any character took part in; null before the first start of play. It goes by the GM's
 * clock and not by number, since a character may have been imported from a longer campaign.
 */
export const latestSession = (): Session | null =>
  knownSessions()
    .sort((a, b) => a.began - b.began || a.number - b.number)
    .at(-1) ?? null;

export const nextSessionNumber = (): number => Math.max(0, ...knownSessions().map(({ number }) => number)) + 1;

/** The session that is being played now, if there is one. */
export function sessionUnderWay(): Session | null {
  const session = latestSession();
  return session && isUnderWay(session, Date.now()) ? session : null;
}

/** Before the first start of play, everyone counts as present. */
export const isPresent = (actor: Actor.Implementation, session: Session | null): boolean =>
  lastSessionOf(actor)?.number === session?.number;

/** The entry with which a character starts or joins a session. */
export const sessionEntry = (
  { tally }: FortuneActorData,
  session: Session,
  allowance = session.allowance,
): Draft<"session"> => ({
  reason: "session",
  session,
  allowance,
  refill: true,
  drama: allowance - tally.drama,
});
