// Makes ledgers and Advantage agree with a round card as it is stored. Every key comes from the card, so this is safe
// to run twice, from two tabs, or again after a failure.
import { announce } from "../../host/hooks";
import { fortuneData, type FortuneActorData } from "../../models/actors/fortune-actor";
import { actorAt, cardOf } from "../../models/cards/card";
import { hitOf, outcomeOf, RoundCard, sideStep, type Fought, type FoughtExchange } from "../../models/cards/round";
import { fightOf } from "../../models/combat/fight";
import { causeOf, isUndone, stepKey } from "../../rules/ledger";
import { sum } from "../../rules/numbers";
import { facing, nextShift, type Shift } from "../../rules/small-fortune/engagement";
import type { Change, Tally } from "../../rules/small-fortune/tally";
import { append, voiding, type Addition, type Draft } from "../append";
import { hasSayInHits, hitEntry } from "../hit";
import { insist } from "../insist";
import { inTurn } from "../queue";
import { leavesTrace, rollEntry } from "../roll";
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

/** How many points an entry pays, in uses and Drama together. */
const paidBy = ({ uses = [], drama = 0 }: Partial<Change>): number => sum(uses.map(({ count }) => count)) - drama;

/** What a settlement may add beside undoes. */
interface Scope {
  payments: boolean;
  /** Those of an actor who has no choice to make. */
  hits: boolean;
}

/** The entries that one actor still lacks. */
function drafts(card: RoundCard, data: FortuneActorData, own: readonly FoughtExchange[], scope: Scope) {
  const { ledger, parent } = data;
  // What is being voided makes room first; what is being added then counts for the entries after it.
  const voids = outdated(card, data, own).filter((key) => !isUndone(ledger, key));
  if (voids.length || !scope.payments) return voiding(voids);
  const rolls = own.flatMap((exchange) =>
    exchange.sides
      .filter(
        ({ actor, touched, thrown }) => actor.uuid === parent.uuid && leavesTrace(parent, touched, thrown.payments),
      )
      .map((side) => ({ exchange, side, key: card.key(sideStep(exchange, side, "roll")) })),
  );
  // A payment is made anew if it was for another GM's card, which this one has since replaced.
  const unpaid = rolls.filter(({ key, side: { thrown } }) => {
    const [entry, due] = [ledger[key], sum(thrown.payments.map(({ uses, drama }) => uses + drama))];
    return !isUndone(ledger, key) && (!entry || paidBy(entry) !== due);
  });
  const hits = own
    .flatMap((exchange) => (scope.hits && hitOf(exchange)) || [])
    .filter(({ actor, step }) => actor.uuid === parent.uuid && card.isOpen(actor.uuid, step));
  const due: Addition["entries"] = {};
  if (!unpaid.length && !hits.length) return due;

  const state = data.replay(
    Object.fromEntries(Object.entries(ledger).filter(([key]) => !unpaid.some((roll) => roll.key === key))),
  );
  const add = (key: string, draft: Draft<Change>) => {
    const { drama = 0, uses = [], wounds = [] } = (due[key] = draft);
    state.drama += drama;
    state.wounds.push(...wounds);
    for (const { item, count } of uses) state.spent.set(item, (state.spent.get(item) ?? 0) + count);
  };
  for (const { exchange, side, key } of unpaid) {
    const blind = side.visibility === "blind" || exchange.sides.some((other) => other !== side && other.hidden);
    add(key, payment(data, state, side, blind));
  }
  for (const hit of hasSayInHits(parent, state) ? [] : hits) {
    add(card.key(hit.step), hitEntry(data, state, card.key(hit.step), hit));
  }
  return due;
}

const storedCard = (id: string): RoundCard | null => cardOf(game.messages.get(id), RoundCard);

/** Adds what the fighters' ledgers lack, and gives that. */
function settleLedgers(id: string, scope: Scope) {
  const card = storedCard(id);
  const combatants = game.combats.get(card?.combat ?? "")?.combatants.contents ?? [];
  const uuids = new Set([...(card?.actors ?? []), ...combatants.flatMap(({ actor }) => actor?.uuid ?? [])]);
  // The card may be changed or replaced between two tries.
  let read: { card: RoundCard; own: Map<string, Set<FoughtExchange>> } | undefined;
  return append(
    [...uuids].flatMap((uuid) => fortuneData(actorAt(uuid)) ?? []),
    (data) => {
      const [now, { uuid }] = [storedCard(id), data.parent];
      if (!now || now.isFolded(uuid)) return null;
      if (read?.card !== now) read = { card: now, own: exchangesByActor(now) };
      return { entries: drafts(now, data, [...(read.own.get(uuid) ?? [])], scope) };
    },
  );
}

function exchangesByActor({ fought }: RoundCard): Map<string, Set<FoughtExchange>> {
  const byActor = new Map<string, Set<FoughtExchange>>();
  for (const exchange of fought) {
    for (const { actor } of exchange.sides)
      byActor.set(actor.uuid, (byActor.get(actor.uuid) ?? new Set()).add(exchange));
  }
  return byActor;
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
export function settleRound(id: string, scope: Scope = { payments: true, hits: true }): Promise<void> {
  return inTurn(id, async () => {
    const added = new Set<string>();
    async function pass(): Promise<boolean> {
      const written = await settleLedgers(id, scope);
      for (const entries of written.values()) for (const key of Object.keys(entries)) added.add(key);
      const card = storedCard(id);
      return written.size > 0 || (!!card && recordShifts(card));
    }
    // No press of Resolve comes back to a card that has been finished once.
    const finished = !isUnfinished(storedCard(id));
    for (let passes = 0; passes < MOST_PASSES && (await (finished ? insist(pass) : pass()));) passes++;
    for (const { actor, level, step } of storedCard(id)?.hits ?? []) {
      const victim = added.has(stepKey(id, step)) && actorAt(actor.uuid);
      if (victim) announce("smallFortune.takeHit", victim, level);
    }
  });
}

const isUnfinished = (card: RoundCard | null): boolean =>
  !!card && fightOf(game.combats.get(card.combat))?.unfinished?.key() === card.key();

/** Sees through any undo or ruling that a lost connection cut short. An unfinished round waits on the board. */
export async function mendRounds(): Promise<void> {
  for (const card of game.messages.contents.flatMap((message) => cardOf(message, RoundCard) ?? [])) {
    if (!isUnfinished(card)) await settleRound(card.key(), { payments: game.combats.has(card.combat), hits: false });
  }
}
