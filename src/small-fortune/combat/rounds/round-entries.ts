// What a fighter's ledger must gain to agree with a round card.

import { sum } from "../../../common/numbers";
import { actorAt } from "../../../foundry/actors";
import { audienceFor, ownersOf, type Audience } from "../../../foundry/audience";
import { isUndone, linesUnder, stepKey } from "../../../ledger/rules/entries";
import { undoEntries, type Addition } from "../../../ledger/write";
import type { FortuneActorData } from "../../actors/actor-model";
import { hitEntries } from "../../damage/hit";
import { needsEntry, rollEntry } from "../../rolls/roll";
import type { Draft, FortuneEntry } from "../../rules/record/entry";
import type { Tally } from "../../rules/record/tally";
import { hitOf, rollStep, type ExchangeSide, type ResolvedExchange, type RoundCard } from "./round-card-model";

/** Who may read a side's roll. An exchange with a hidden opponent is kept from the players. */
export function audienceOfSide(exchange: ResolvedExchange, side: ExchangeSide): Audience {
  const actor = actorAt(side.actor.uuid);
  if (side.visibility === "blind" || exchange.sides.some((other) => other !== side && other.hidden))
    return audienceFor("blind");
  return actor && (side.visibility !== "public" || side.hidden) ? ownersOf(actor) : audienceFor("public");
}

/** What a roll costs. A use that went elsewhere at the last instant is paid in Drama instead, owed if need be. */
function payment(data: FortuneActorData, state: Tally, exchange: ResolvedExchange, side: ExchangeSide): Draft<"roll"> {
  const { thrown, skills, touched } = side;
  const { rollItems, extraUse } = data.roller(state);
  const payments = thrown.payments.map((agreed) => {
    const item = rollItems.find(({ id }) => id === agreed.item);
    const uses = Math.min(agreed.uses, item?.free ?? agreed.uses);
    return { ...agreed, uses, drama: agreed.drama + (item?.constant ? 0 : (agreed.uses - uses) * extraUse) };
  });
  const drama = sum(payments.map((paid) => paid.drama));
  const plan = { ...thrown, payments, drama, skills, touched, problem: null };
  return rollEntry(data.parent, plan, thrown, { audience: audienceOfSide(exchange, side) });
}

/** The keys on a ledger that the card no longer agrees with: a ruling changed the hit, or another card replaced it. */
function outdated(card: RoundCard, data: FortuneActorData, own: readonly ResolvedExchange[]): string[] {
  const strays = linesUnder(data.ledger, card.key()).flatMap(([key]) => {
    if (isUndone(data.ledger, key)) return [];
    const [, pair = "", step = "", level = ""] = key.split("-");
    const exchange = card.exchanges[pair];
    if (!exchange) return card.key(pair);
    const hit = hitOf(exchange);
    const stored = stepKey(pair, step, level);
    const isCurrent = hit?.actor.uuid === data.parent.uuid && hit.step === stored;
    return step.startsWith("hit") && !isCurrent ? card.key(stored) : [];
  });
  // An exchange that is undone for one side is undone for both.
  const halves = own.flatMap((exchange) => (card.isVoid(exchange) ? card.key(exchange.key) : []));
  return [...strays, ...halves].filter((key) => !isUndone(data.ledger, key));
}

/** The entries that one actor still lacks. Undoes come alone, since they make room for the rest. */
export function roundEntries(
  card: RoundCard,
  data: FortuneActorData,
  own: readonly ResolvedExchange[],
): Addition<Draft>["entries"] {
  const { ledger, parent } = data;
  const undoes = outdated(card, data, own);
  if (undoes.length) return undoEntries(undoes);
  const isMissing = (key: string) => !(key in ledger) && !isUndone(ledger, key);
  const due: Record<string, Draft> = {};
  // Each new entry counts for those after it.
  const state = { ...data.tally, wounds: [...data.tally.wounds], spent: new Map(data.tally.spent) };
  function add(key: string, draft: Draft): void {
    const { drama = 0, uses = [], wounds = [] }: Partial<FortuneEntry> = (due[key] = draft);
    state.drama += drama;
    state.wounds.push(...wounds);
    for (const { item, count } of uses) state.spent.set(item, (state.spent.get(item) ?? 0) + count);
  }
  for (const exchange of own) {
    for (const side of exchange.sides.filter(({ actor, rank }) => actor.uuid === parent.uuid && rank === null)) {
      const key = card.key(rollStep(exchange, side));
      const draft = isMissing(key) && payment(data, state, exchange, side);
      if (draft && needsEntry(parent, draft)) add(key, draft);
    }
  }
  for (const hit of own.flatMap((exchange) => hitOf(exchange) ?? [])) {
    if (hit.actor.uuid !== parent.uuid || !isMissing(card.key(hit.step))) continue;
    for (const [key, draft] of Object.entries(hitEntries(data, state, card.key(hit.step), hit))) add(key, draft);
  }
  return due;
}
