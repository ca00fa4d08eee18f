// What a start of play and a Downtime share: one write for everyone, then one card, and never twice.

import { idFrom } from "../../common/ids";
import { allActors, refTo } from "../../foundry/actors";
import { enqueue } from "../../foundry/queue";
import { notify, refuse, t } from "../../foundry/text";
import { postAfterEntries, type NewCard } from "../../ledger/post";
import { isUndone } from "../../ledger/rules/entries";
import { writeLedgers } from "../../ledger/write";
import { fortuneData, ownData, type FortuneActorData } from "../actors/actor-model";
import type { Draft, FortuneEntry } from "../rules/record/entry";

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

/** The actors that a macro names, each once. */
export function readParty(given: unknown): Actor.Implementation[] {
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
    const parts = party.map((data) => ({ data, entry: entryFor(data) }));
    const members = parts.map(({ data: { parent }, entry }) => {
      const { drama, development, woundEdits }: Partial<FortuneEntry> = entry;
      return {
        ...refTo(parent),
        secret: !parent.hasPlayerOwner,
        drama: drama ?? 0,
        development: development ?? 0,
        cleared: woundEdits?.length ?? 0,
      };
    });
    await writeLedgers(parts.map(({ data, entry }) => [data, { entries: { [id]: entry } }]));
    return postAfterEntries(party, { ...card, id, system: { ...card.system, members } });
  });
}
