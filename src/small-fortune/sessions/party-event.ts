// What a start of play and a Downtime share: one write for everyone, then one card, and never twice.

import { idFrom } from "../../common/ids";
import { allActors, refTo } from "../../foundry/actors";
import { enqueue } from "../../foundry/queue";
import { notify, refuse, t } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { postAfterEntries, type NewCard } from "../../ledger/post";
import { isUndone } from "../../ledger/rules/entries";
import { writeLedgers } from "../../ledger/write";
import { fortuneData, ownData, type FortuneActorData } from "../actors/actor-model";
import { allCharacters } from "../actors/party";
import type { Draft } from "../rules/record/entry";
import type { PartyCard } from "./party-card-model";

type EventType = "session" | "downtime";

const eventLines = ({ ledger }: FortuneActorData) =>
  Object.entries(ledger).filter(([, { reason }]) => reason === "session" || reason === "downtime");

/** The keys of the party's events so far. A dialog notes them, so that it does not repeat one that comes meanwhile. */
export const knownEvents = (): Set<string> =>
  new Set(
    allActors()
      .flatMap((actor) => fortuneData(actor) ?? [])
      .flatMap(eventLines)
      .map(([key]) => key),
  );

/** The cards of one kind that are not undone, oldest first. */
export const partyCards = <Card extends PartyCard>(kind: abstract new (...args: never[]) => Card): Card[] =>
  game.messages.contents
    .flatMap((message) => cardOf(message, kind) ?? [])
    .filter((card) => !card.actors.every((uuid) => card.isUndone(uuid)));

/** The actors that a macro names, each once; by default every character, with or without a player. */
export function readParty(given: unknown = allCharacters()): Actor.Implementation[] {
  const actors = Symbol.iterator in Object(given) ? [...(given as Iterable<unknown>)] : [given];
  const party = [...new Set(actors)].map((actor) => ownData(actor).parent);
  return party.length ? party : refuse("SF.Party.Nobody");
}

/** The id of the next event comes from those before it, so two GMs who act at once write the same entries. */
function nextEventId(type: EventType, known: ReadonlySet<string>): string {
  let id = idFrom(type, ...[...known].sort());
  while (game.messages.has(id)) id = idFrom(id);
  return id;
}

/** Gives each actor its entry, then posts the card. Null if another GM has held such an event since `known`. */
export function runPartyEvent(
  card: NewCard & { type: EventType },
  actors: readonly Actor.Implementation[],
  known: ReadonlySet<string>,
  entryFor: (data: FortuneActorData) => Draft<EventType>,
): Promise<ChatMessage.Stored | null> {
  return enqueue("party event", async () => {
    const party = actors.map(ownData);
    const isRepeat = (data: FortuneActorData) =>
      eventLines(data).some(
        ([key, { reason }]) => reason === card.type && !known.has(key) && !isUndone(data.ledger, key),
      );
    if (party.some(isRepeat)) {
      notify(t("SF.Party.Already", { event: t(`TYPES.ChatMessage.${card.type}`) }));
      return null;
    }
    const id = nextEventId(card.type, knownEvents());
    const members = actors.map((actor) => ({ ...refTo(actor), secret: !actor.hasPlayerOwner }));
    await writeLedgers(party.map((data) => [data, { entries: { [id]: entryFor(data) } }]));
    return postAfterEntries(party, { ...card, id, system: { ...card.system, members } });
  });
}
