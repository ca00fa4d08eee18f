// What a fighter's ledger must gain to agree with a round card.
import { sum } from "../../../common/numbers";
import { voiding, type Addition, type Draft } from "../../../ledger/append";
import { causeOf, isUndone, stepKey } from "../../../ledger/rules/entries";
import type { FortuneActorData } from "../../actors/actor-model";
import { answersOwnHits, hitEntry } from "../../damage/hit";
import { needsEntry, rollEntry } from "../../rolls/roll";
import type { Change, Tally } from "../../rules/tally";
import { fightOf } from "../fight-model";
import { hitOf, sideStep, type ExchangeSide, type ResolvedExchange, type RoundCard } from "./round-card-model";

/** What a roll costs. A use that went elsewhere at the last instant is paid in Drama instead, owed if need be. */
function payment(data: FortuneActorData, state: Tally, side: ExchangeSide, blind: boolean): Draft<Change> {
  const { thrown, skills, touched } = side;
  const { rollItems } = data.roller(state);
  const payments = thrown.payments.map((agreed) => {
    const rollItem = rollItems.find(({ id }) => id === agreed.item);
    const uses = Math.min(agreed.uses, rollItem?.free ?? agreed.uses);
    return { ...agreed, uses, drama: agreed.drama + (rollItem?.constant ? 0 : agreed.uses - uses) };
  });
  const drama = sum(payments.map((paid) => paid.drama));
  return rollEntry({ ...thrown, payments, drama, skills, touched, problem: null }, thrown, blind);
}

/** The keys on a ledger that the card no longer stands behind: a ruling changed the hit, or another card won. */
function outdated(card: RoundCard, data: FortuneActorData, own: readonly ResolvedExchange[]): string[] {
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
export interface Scope {
  payments: boolean;
  /** Those of an actor who has no choice to make. */
  hits: boolean;
}

/** The entries that one actor still lacks. */
export function roundEntries(card: RoundCard, data: FortuneActorData, own: readonly ResolvedExchange[], scope: Scope) {
  const { ledger, parent } = data;
  // What is being voided makes room first; what is being added then counts for the entries after it.
  const voids = outdated(card, data, own).filter((key) => !isUndone(ledger, key));
  if (voids.length || !scope.payments) return voiding(voids);
  const rolls = own.flatMap((exchange) =>
    exchange.sides
      .filter(
        ({ actor, touched, thrown }) => actor.uuid === parent.uuid && needsEntry(parent, touched, thrown.payments),
      )
      .map((side) => ({ exchange, side, key: card.key(sideStep(exchange, side, "roll")) })),
  );
  // A payment is made anew if it was for another GM's card, which this one has since replaced.
  const pairs = fightOf(game.combats.get(card.combat))?.pairs;
  const unpaid = rolls.filter(({ key, exchange, side: { thrown } }) => {
    const [entry, due] = [ledger[key], sum(thrown.payments.map(({ uses, drama }) => uses + drama))];
    // The Combat is written last, so an entry that is missing after that went with an older copy of the actor.
    const isMissing = scope.hits || !pairs?.[exchange.key]?.shifts[card.key()];
    return !isUndone(ledger, key) && (entry ? paidBy(entry) !== due : isMissing);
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
    const [entry, draft] = [ledger[key], payment(data, state, side, blind)];
    add(key, draft);
    // A Feat that has been made constant is paid for with less than the card says.
    if (entry && paidBy(entry) === paidBy(draft)) delete due[key];
  }
  for (const hit of answersOwnHits(parent, state) ? [] : hits) {
    add(card.key(hit.step), hitEntry(data, state, card.key(hit.step), hit));
  }
  return due;
}
