// Format 3 moves into the ledger what only cards held: waiting hits and offers, who may read an entry, and roll results.
// The models have by now dropped void entries in memory (see `upgradeLedger`); this stores the result.

import { audienceFor, audienceOf, isKeptFromOwner } from "../../foundry/audience";
import type { Migration } from "../../foundry/migrations/list";
import { replacement } from "../../foundry/versions";
import { CardData, cardOf, receiptKey } from "../../ledger/card-model";
import { ledgerModelOf, oldTokenEntries, type LedgerModel } from "../../ledger/ledger-model";
import {
  answersTo,
  causeOf,
  firstOpenSeq,
  isUndone,
  nextSeq,
  stepKey,
  undoKey,
  type Ledger,
} from "../../ledger/rules/entries";
import { completeEntry } from "../../ledger/write";
import { fortuneData } from "../actors/actor-model";
import { rankOfSide, rollStep, RoundCard, type ExchangeHit } from "../combat/rounds/round-card-model";
import { audienceOfSide } from "../combat/rounds/round-entries";
import { HitCard } from "../damage/hit-card-model";
import { DramaCard } from "../drama/drama-card-model";
import type { Throw } from "../rolls/dice/throw";
import { RollCard } from "../rolls/roll-card-model";
import type { AwardReason, Draft, FortuneEntry, FortuneLedger, Offer } from "../rules/record/entry";
import { inheritedDrama, openingOf } from "../rules/record/opening";
import { needsAnswer } from "../rules/record/waiting";
import { resolveRoll } from "../rules/rolls/roll";
import { unpaidTraits, upgradeLevel } from "./bought-levels";

type Entries = Record<string, FortuneEntry>;

/** A hit or an offer on a card. `answer` is the key under which the older formats stored its answer. */
interface OldStep {
  uuid: string;
  key: string;
  answer: string;
  draft: Draft<"hitDealt" | "asked">;
}

function hitStep(card: CardData, { actor, step, item, level, label }: ExchangeHit): OldStep {
  return {
    uuid: actor.uuid,
    key: card.key(step),
    answer: card.key(step),
    draft: { reason: "hitDealt", label, hit: { level, item } },
  };
}

function offerStep(uuid: string, key: string, offer: Offer): OldStep[] {
  const answer = stepKey(key.replace(/-roll$/, ""), "award");
  return offer.drama ? [{ uuid, key, answer, draft: { reason: "asked", label: offer.label, offer } }] : [];
}

const traitOffer = ({ harmful }: Throw): Offer => ({
  drama: Math.min(1, harmful.length),
  reason: "harmfulTrait",
  label: harmful.join(", "),
  item: "",
});

const sidesOf = (card: RoundCard) =>
  card.fought.flatMap((exchange) =>
    exchange.sides.map((side) => ({ exchange, side, key: card.key(rollStep(exchange, side)) })),
  );

function oldSteps(card: CardData): OldStep[] {
  if (card instanceof HitCard) return [hitStep(card, { ...card.stored, item: card.stuff.id, step: "" })];
  if (card instanceof RollCard) return offerStep(card.actor.uuid, card.key(), traitOffer(card.thrown));
  if (card instanceof DramaCard) {
    const { offered: drama, reason, label, item } = card;
    return offerStep(card.actor.uuid, card.key(), { drama, reason: reason as AwardReason, label, item });
  }
  if (!(card instanceof RoundCard)) return [];
  const offers = sidesOf(card).flatMap(({ side, key }) => offerStep(side.actor.uuid, key, traitOffer(side.thrown)));
  return [...card.hits.map((hit) => hitStep(card, hit)), ...offers];
}

/** Records a hit or an offer, and moves its answer under it. `blank` is an entry with nothing in it. */
function recordStep(entries: Entries, { key, answer, draft }: OldStep, blank: FortuneEntry): void {
  if (needsAnswer(entries[key] ?? {})) return;
  const given = entries[answer];
  const newAnswer = answersTo({}, key).next;
  if (given) entries[newAnswer] = given;
  const undo = answer !== key && entries[undoKey(answer)];
  // An answer that was undone did not bring the offer back, so it is the offer that counts as undone.
  if (undo && given) entries[newAnswer] = { ...given, drama: 0, touched: [] };
  if (undo) delete entries[undoKey(answer)];
  delete entries[answer];
  const { seq, time, by } = given ?? blank;
  const own = entries[key];
  entries[key] =
    own && draft.reason === "asked" ? { ...own, offer: draft.offer ?? null } : { ...blank, seq, time, by, ...draft };
}

/** The result of the roll at a key, and who may read it. */
function rollOn(card: CardData, key: string): Partial<FortuneEntry> {
  if (card instanceof RollCard && key === card.key()) {
    const { thrown, note, target, replyTo, result, improvements } = card;
    return {
      replyTo,
      roll: {
        title: thrown.title,
        note,
        pool: thrown.pool,
        rank: result.rank,
        fortune: result.fortune - improvements,
        target,
      },
    };
  }
  const found = card instanceof RoundCard && sidesOf(card).find((one) => key.startsWith(one.key));
  if (!found) return {};
  const { exchange, side } = found;
  const { title, pool } = side.thrown;
  const roll =
    key === found.key && side.rank === null
      ? { title, note: "", pool, rank: rankOfSide(side), fortune: resolveRoll(side.thrown).fortune, target: null }
      : null;
  return { ...audienceOfSide(exchange, side), roll };
}

/** Fortune that was bought in a round now goes under the side's roll. */
const movedKey = (key: string): string => key.replace(/^(\w+-\w+-[01])-(\d+)(-undo)?$/, "$1-roll-fortune-$2$3");

const rekeyed = (ledger: Ledger): Entries =>
  Object.fromEntries(Object.entries(ledger).map(([key, entry]) => [movedKey(key), entry as FortuneEntry]));

function addAudience(actor: Actor.Implementation, key: string, entry: FortuneEntry): FortuneEntry {
  const card = cardOf(game.messages.get(causeOf(key)), CardData);
  if (entry.whisper.length || !["roll", "fortune", "asked", "harmfulTrait", "goal"].includes(entry.reason))
    return entry;
  // With its card gone, nothing says that a roll was public.
  if (!card) return entry.reason === "roll" && !entry.roll ? { ...entry, ...audienceFor("gm") } : entry;
  const isAbout = card.actors.includes(actor.uuid);
  const audience = card.parent.whisper.length ? audienceOf(card.parent) : null;
  const upgraded = { ...entry, ...audience, ...(isAbout && rollOn(card, key)) };
  const blind = upgraded.whisper.length > 0 && isKeptFromOwner(actor, upgraded);
  return { ...upgraded, evidence: upgraded.evidence.map((one) => ({ ...one, blind: one.blind || blind })) };
}

/** An unlinked token's own entries, after those that it inherits. Empty if it has none, and so goes on following. */
function tokenEntries(model: LedgerModel, inherit: (base: FortuneLedger) => Ledger): Ledger {
  const own = Object.entries(oldTokenEntries(model.parent));
  if (!own.length) return {};
  const inherited = inherit((ledgerModelOf(model.parent.token?.baseActor)?.ledger ?? {}) as FortuneLedger);
  const shift = Math.max(0, firstOpenSeq(inherited) - Math.min(...own.map(([, { seq }]) => seq)));
  const all = [
    ...Object.entries(inherited),
    ...own.map(([key, entry]) => [key, { ...entry, seq: entry.seq + shift }] as const),
  ];
  return Object.fromEntries(all.map(([key, entry]) => [key, completeEntry(model, entry)]));
}

function upgradeActor(actor: Actor.Implementation): object | undefined {
  const model = ledgerModelOf(actor);
  if (!model || Object.keys(model.tokenLedger).length) return undefined;
  const data = fortuneData(actor);
  const inherit = data && actor.type !== "character" ? inheritedDrama : (base: Ledger) => base;
  const own = actor.isToken ? tokenEntries(model, inherit) : model.ledger;
  const entries = rekeyed(Object.keys(own).length ? own : model.ledger);
  const before = JSON.stringify(entries);
  if (data) {
    const blank = completeEntry(model, { seq: nextSeq(entries) }) as FortuneEntry;
    for (const card of game.messages.contents.flatMap((message) => cardOf(message, CardData) ?? [])) {
      const receipts = card.receipts[receiptKey(actor.uuid)] ?? {};
      for (const step of oldSteps(card).filter(({ uuid, answer }) => uuid === actor.uuid && !(answer in receipts))) {
        const isSettled = isUndone(receipts, step.key) || answersTo(receipts, step.key).active.length > 0;
        if (!isSettled)
          recordStep(entries, step, { ...blank, time: card.parent.timestamp ?? 0, by: card.parent.author?.id ?? "" });
      }
    }
    const lost = unpaidTraits(actor);
    if (lost.length) entries.unpaidTraits = { ...blank, reason: "adjusted", lost };
    for (const [key, entry] of Object.entries(entries)) entries[key] = addAudience(actor, key, entry);
  }
  if (!Object.keys(own).length && JSON.stringify(entries) === before) return undefined;
  return { system: actor.isToken ? { tokenLedger: entries } : replacement("ledger", entries) };
}

/** The receipts of a card whose answered hits and offers have left their ledgers. */
function upgradeReceipts(message: ChatMessage.Implementation): object | undefined {
  const card = cardOf(message, CardData);
  if (!card || !Object.keys(card.receipts).length) return undefined;
  const receipts = Object.fromEntries(Object.entries(card.receipts).map(([actor, ledger]) => [actor, rekeyed(ledger)]));
  for (const step of oldSteps(card)) {
    const entries = receipts[receiptKey(step.uuid)];
    const answer = entries?.[step.answer];
    if (entries && answer) recordStep(entries, step, { ...answer, ...openingOf({}), carried: null, ruling: null });
  }
  return { system: replacement("receipts", receipts) };
}

export const FORMAT_3: Migration = {
  name: "one-record",
  format: 3,
  Actor: upgradeActor,
  Item: upgradeLevel,
  ChatMessage: upgradeReceipts,
};
