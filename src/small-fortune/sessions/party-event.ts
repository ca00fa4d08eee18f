// What a start of play and a Downtime share: one card, then one write for everyone, and never twice.
import { actorAt, refTo } from "../../foundry/actors";
import { retry } from "../../foundry/retry";
import { notify, refuse, t } from "../../foundry/text";
import { append, type Addition } from "../../ledger/append";
import { cardOf } from "../../ledger/card-model";
import { deleteCard, postCard } from "../../ledger/post";
import { fortuneData, ownData, type FortuneActorData } from "../actors/actor-model";
import { allCharacters } from "../actors/party";
import { PartyCard } from "./party-card-model";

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

/** Gives what befalls one member, under the card's id. */
type Share = (data: FortuneActorData, key: string) => Addition;

/** Gives each member their share, unless they have had it, or the card has been undone. */
const shareOut = (card: PartyCard, uuids: readonly string[], share: Share) =>
  append(
    uuids.flatMap((uuid) => fortuneData(actorAt(uuid)) ?? []),
    (data) => (card.isOpen(data.parent.uuid) ? share(data, card.key()) : null),
  );

/** If some of it went through, the card stays, so that it can be finished or undone. */
const hasBegun = (card: PartyCard): boolean => card.actors.some((uuid) => card.answer(uuid));

interface PartyEvent {
  type: "session" | "downtime";
  system: object;
  actors: Actor.Implementation[];
  known: ReadonlySet<string>;
  /** Notes the errand of finishing the card with this id, and gives the function that strikes that off. */
  note: (id: string) => () => void;
  /** What must be done once it is certain to go ahead, before anyone gets their share. */
  prepare?: () => Promise<void>;
}

/**
 * Posts the card, then applies it under the card's id. The server puts cards in one order for everyone, so of two GMs
 * who act at once exactly one finds a new card ahead of their own; that one steps back and gets null.
 */
export async function runPartyEvent(
  { type, system, actors, known, note, prepare }: PartyEvent,
  share: Share,
): Promise<ChatMessage.Stored | null> {
  const members = actors.map((actor) => ({ ...refTo(actor), secret: !actor.hasPlayerOwner }));
  const id = foundry.utils.randomID();
  const strike = note(id);
  const message = await postCard({ id, type, system: { ...system, members } });
  const own = message.system as unknown as PartyCard;
  const uuids = new Set(own.actors);
  const first = partyCards(PartyCard).find(
    (card) => card.parent.type === type && !known.has(card.key()) && card.actors.some((uuid) => uuids.has(uuid)),
  );
  if (first && first.key() !== id) {
    await retry(() => deleteCard(id));
    strike();
    notify(t("SF.Party.Already", { event: t(`TYPES.ChatMessage.${type}`) }));
    return null;
  }
  try {
    await prepare?.();
    await shareOut(own, own.actors, share);
  } catch (error) {
    if (!hasBegun(own)) await retry(() => deleteCard(id)).then(strike);
    throw error;
  }
  strike();
  return message;
}

/** After a lost connection: those who were missed get their share, unless a later event has overtaken this one. */
export async function finishEvent(id: string, share: Share): Promise<void> {
  const cards = partyCards(PartyCard);
  const card = cards.find((one) => one.key() === id);
  if (!card) return;
  if (!hasBegun(card)) {
    await retry(() => deleteCard(id));
    return notify(t("SF.Refusal.Interrupted"), "warn");
  }
  const later = cards.slice(cards.indexOf(card) + 1).filter((one) => one.parent.type === card.parent.type);
  const missed = card.actors.filter((uuid) => !later.some((one) => one.answer(uuid)));
  await retry(() => shareOut(card, missed, share));
}
