// Makes ledgers and Advantage agree with a round card as it is stored. Every key comes from the card, so this is safe
// to run twice, from two tabs, or again after a failure.
import { announce } from "../../host/hooks";
import { fortuneData, type FortuneActorData } from "../../models/actors/fortune-actor";
import { actorAt, cardOf } from "../../models/cards/card";
import { hitOf, outcomeOf, RoundCard, sideStep, type Fought, type FoughtExchange } from "../../models/cards/round";
import { fightOf } from "../../models/combat/fight";
import { causeOf, isUndone, nextSeq, stepKey, undoKey } from "../../rules/ledger";
import { sum } from "../../rules/numbers";
import { facing, nextShift, type Shift } from "../../rules/small-fortune/engagement";
import type { Change, Tally } from "../../rules/small-fortune/tally";
import { inTurn, stamp, type Draft } from "../commit";
import { hasSayInHits, hitEntry } from "../hit";
import { insist } from "../insist";
import { leavesTrace, rollEntry } from "../roll";
import { updateActors, type ActorUpdate } from "../update-actors";
import { writeFight } from "./engage";

/** What a roll costs. A use that went elsewhere at the last instant is paid in Drama instead, owed if need be. */
function payment(data: FortuneActorData, state: Tally, side: Fought, blind: boolean): Draft<Change> {
  const { thrown, skills, touched } = side;
  const { facets } = data.roller(state);
  const payments = thrown.payments.map((agreed) => {
    const facet = facets.find(({ id }) => id === agreed.item);
    const uses = Math.min(agreed.uses, facet?.free ?? agreed.uses);
    return { ...agreed, uses, drama: agreed.drama + (facet?.constant ? 0 : agreed.uses - uses) };
  });
  const drama = sum(payments.map((paid) => paid.drama));
  return rollEntry({ ...thrown, payments, drama, skills, touched, problem: null }, thrown, blind);
}

/** The keys on a ledger that the card no longer stands behind: a ruling changed the hit, or another card won. */
function outdated(card: RoundCard, data: FortuneActorData, own: readonly FoughtExchange[]): string[] {
  const strays = Object.keys(data.ledger)
    .filter((key) => causeOf(key) === card.key() && !isUndone(data.ledger, key))
    .flatMap((key) => {
      const [, pair = "", step = "", level = ""] = key.split("-");
      const exchange = card.exchanges[pair];
      if (!exchange) return card.key(pair);
      const [hit, stored] = [hitOf(exchange), stepKey(pair, step, level)];
      const stands = hit?.actor.uuid === data.parent.uuid && hit.step === stored;
      return step.startsWith("hit") && !stands ? card.key(stored) : [];
    });
  // An answer to the hit before a ruling may still be on its way.
  const revised = own.flatMap(({ key, revision }) => (revision ? card.key(stepKey(key, `hit${revision - 1}`)) : []));
  // An exchange that is undone for one side is undone for both.
  const halves = own.flatMap((exchange) => (card.isVoid(exchange) ? card.key(exchange.key) : []));
  return [...strays, ...revised, ...halves];
}

/** The entries that one actor should have, drafted against everything on its ledger but those in `written`. */
function drafts(card: RoundCard, data: FortuneActorData, own: readonly FoughtExchange[], written: object) {
  const { uuid } = data.parent;
  const ledger = Object.fromEntries(Object.entries(data.ledger).filter(([key]) => !(key in written)));
  const due: Record<string, Draft<Change>> = {};
  for (const key of outdated(card, data, own)) {
    if (!isUndone(data.ledger, key)) due[undoKey(key)] = { reason: "undo" };
  }
  // What is being voided makes room first; what is being added then counts for the entries after it.
  if (Object.keys(due).length) return due;
  const state = data.replay(ledger);
  const add = (step: string, drafter: (key: string) => Draft<Change>) => {
    const key = card.key(step);
    if (key in ledger || isUndone(data.ledger, key)) return;
    const { drama = 0, uses = [], wounds = [] } = (due[key] = drafter(key));
    state.drama += drama;
    state.wounds.push(...wounds);
    for (const { item, count } of uses) state.spent.set(item, (state.spent.get(item) ?? 0) + count);
  };
  for (const exchange of own) {
    for (const side of exchange.sides.filter(({ actor }) => actor.uuid === uuid)) {
      const blind = side.visibility === "blind" || exchange.sides.some((other) => other !== side && other.hidden);
      if (leavesTrace(data.parent, side.touched, side.thrown.payments))
        add(sideStep(exchange, side, "roll"), () => payment(data, state, side, blind));
    }
  }
  for (const hit of hasSayInHits(data.parent, state) ? [] : own.map(hitOf)) {
    if (hit?.actor.uuid === uuid) add(hit.step, (key) => hitEntry(data, state, key, hit));
  }
  return due;
}

/** By actor: the drafts that this run has written, to be checked against whatever arrived meanwhile. */
type Written = Map<string, Record<string, Draft<Change>>>;

function ledgerUpdates(card: RoundCard, written: Written): ActorUpdate[] {
  const byActor = new Map<string, Set<FoughtExchange>>();
  for (const { actor } of game.combats.get(card.combat)?.combatants ?? []) byActor.set(actor?.uuid ?? "", new Set());
  for (const exchange of card.fought) {
    for (const { actor } of exchange.sides)
      byActor.set(actor.uuid, (byActor.get(actor.uuid) ?? new Set()).add(exchange));
  }
  return [...byActor].flatMap(([uuid, own]): ActorUpdate[] => {
    const data = fortuneData(actorAt(uuid));
    if (!data || card.isClosed(uuid)) return [];
    const before = written.get(uuid) ?? {};
    const changed = Object.entries(drafts(card, data, [...own], before)).filter(
      ([key, draft]) => JSON.stringify(draft) !== JSON.stringify(before[key]),
    );
    written.set(uuid, { ...before, ...Object.fromEntries(changed) });
    const seq = nextSeq(data.ledger);
    const entries = changed.map(([key, draft], index) => [key, { ...stamp(data, draft), seq: seq + index }] as const);
    return entries.length ? [[data.parent, { system: { ledger: Object.fromEntries(entries) } }]] : [];
  });
}

/** Records the card's changes of Advantage, with the round's end, in one write; says whether any was due. */
export async function recordShifts(card: RoundCard, undoing: readonly FoughtExchange[] = []): Promise<boolean> {
  const fight = fightOf(game.combats.get(card.combat));
  if (!fight) return false;
  const [id, pairs] = [card.key(), {} as Record<string, { shifts: Record<string, Partial<Shift>> }>];
  const record = (key: string, shift: Partial<Shift>) => (pairs[key] = { shifts: { [id]: shift } });
  let [fresh, voided, standsOrLater] = [false, false, false];

  for (const key of new Set([...Object.keys(fight.pairs), ...Object.keys(card.exchanges)])) {
    const [shifts, exchange] = [fight.pairs[key]?.shifts ?? {}, card.exchanges[key]];
    const stored = shifts[id];
    standsOrLater ||= Object.values(shifts).some(({ round, undone }) => !undone && (round ?? 0) > card.round);
    // Once a side has been deleted, only the Combat may know that the exchange was undone.
    if (stored?.undone && !exchange?.sides.every(({ actor }) => actorAt(actor.uuid))) continue;
    if (!exchange || undoing.includes(exchange) || card.isVoid(exchange)) {
      if (stored && !stored.undone) record(key, { undone: (voided = true) });
      continue;
    }
    standsOrLater = true;
    const [first, second] = exchange.sides;
    const value = facing(outcomeOf(exchange).advantage - exchange.advantage, first.id, second.id);
    if (!stored) record(key, { seq: nextShift(Object.values(shifts)), round: card.round, value });
    else if (stored.undone || stored.value !== value) record(key, { value, undone: false });
    fresh ||= !stored || stored.undone;
  }
  if (!Object.keys(pairs).length && fight.resolved >= card.number) return false;

  const now = fight.parent.round ?? 0;
  let round = now;
  if (fresh) round = Math.max(now, card.round + Number(card.endsRound));
  // Undoing all of the latest card brings its round back.
  else if (voided && !standsOrLater && now === card.round + 1) round = card.round;
  const resolved = Math.max(fight.resolved, card.number);
  await writeFight(fight, { pairs, resolved }, round === now ? {} : { round, turn: null });
  return true;
}

const MOST_PASSES = 8;

/** The Combat is written last: until then the next press of Resolve comes back to this card and finishes it. */
export function settleRound(id: string): Promise<void> {
  return inTurn(id, async () => {
    const written: Written = new Map();
    const stored = () => cardOf(game.messages.get(id), RoundCard);
    async function pass(): Promise<boolean> {
      const [card, drafted] = [stored(), new Map(written)];
      if (!card) return false;
      const updates = ledgerUpdates(card, drafted);
      if (!updates.length) return recordShifts(card);
      await updateActors(updates);
      for (const [uuid, entries] of drafted) written.set(uuid, entries);
      return true;
    }
    // No press of Resolve comes back to a card that has been finished once.
    const finished = fightOf(game.combats.get(stored()?.combat ?? ""))?.unfinished?.key() !== id;
    for (let passes = 0; passes < MOST_PASSES && (await (finished ? insist(pass) : pass()));) passes++;
    for (const { actor, level, step } of stored()?.hits ?? []) {
      const victim = written.get(actor.uuid)?.[stepKey(id, step)] && actorAt(actor.uuid);
      if (victim) announce("smallFortune.takeHit", victim, level);
    }
  });
}
