// What a start of play and a Downtime share: one card, then one write for everyone, and never twice.
import { notify, refuse, t } from "../host/text";
import type { FortuneActorData } from "../models/actors/fortune-actor";
import { cardOf, refTo } from "../models/cards/card";
import { PartyCard } from "../models/cards/party";
import { ownData } from "./guards";
import { insist } from "./insist";
import { allCharacters } from "./party";
import { deleteCard, postCard } from "./post";

/** The cards of one kind that stand, oldest first. */
export const partyCards = <Card extends PartyCard>(kind: abstract new (...args: never) => Card): Card[] =>
  game.messages.contents
    .flatMap((message) => cardOf(message, kind) ?? [])
    .filter((card) => !card.actors.every((uuid) => card.isUndone(uuid)));

/** The ids of the party's cards so far. Whoever decides on the strength of them must not act after a newer one. */
export const knownEvents = (): Set<string> => new Set(partyCards(PartyCard).map((card) => card.key()));

/** The actors that a macro names, each once; by default every character, with or without a player. */
export function readParty(given: unknown = allCharacters()): FortuneActorData[] {
  const actors = Symbol.iterator in Object(given) ? [...(given as Iterable<unknown>)] : [given];
  const party = [...new Set(actors)].map(ownData);
  return party.length ? party : refuse("SF.Party.Nobody");
}

interface PartyEvent {
  type: "session" | "downtime";
  system: object;
  actors: Actor.Implementation[];
  known: ReadonlySet<string>;
}

/**
 * Posts the card, then applies it under the card's id. The server puts cards in one order for everyone, so of two GMs
 * who act at once exactly one finds a new card ahead of their own; that one steps back and gets null.
 */
export async function holdEvent(
  { type, system, actors, known }: PartyEvent,
  apply: (key: string) => Promise<void>,
): Promise<ChatMessage.Stored | null> {
  const members = actors.map((actor) => ({ ...refTo(actor), secret: !actor.hasPlayerOwner }));
  const message = await postCard({ type, system: { ...system, members } });
  const uuids = new Set(actors.map(({ uuid }) => uuid));
  const first = partyCards(PartyCard).find(
    (card) => card.parent.type === type && !known.has(card.key()) && card.actors.some((uuid) => uuids.has(uuid)),
  );
  if (first && first.key() !== message.id) {
    await insist(() => deleteCard(message.id));
    notify(t("SF.Party.Already", { event: t(`TYPES.ChatMessage.${type}`) }));
    return null;
  }
  try {
    await apply(message.id);
  } catch (error) {
    // If some of it went through, the card stays so that it can be undone.
    if (![...uuids].some((uuid) => cardOf(message, PartyCard)?.answer(uuid)))
      await insist(() => deleteCard(message.id));
    throw error;
  }
  return message;
}
