// What a fighter's ledger must gain to agree with a round.

import { sum } from "../../../common/numbers";
import { actorAt } from "../../../foundry/actors";
import { audienceFor, isKeptFromOwner, ownersOf, type Audience } from "../../../foundry/audience";
import { isUndone, linesUnder, stepKey } from "../../../ledger/rules/entries";
import { undoEntries, type Addition } from "../../../ledger/write";
import type { FortuneActorData } from "../../actors/actor-model";
import { trackOf } from "../../damage/bearers";
import { hitEntries } from "../../damage/hit";
import { needsEntry, rollEntry } from "../../rolls/roll";
import type { Draft, FortuneEntry } from "../../rules/record/entry";
import type { Tally } from "../../rules/record/tally";
import {
  hitOf,
  rankOfSide,
  rollStep,
  roundId,
  type ExchangeSide,
  type ResolvedExchange,
  type Round,
} from "./round-card-model";

/** Who may read a side's roll. An exchange with a hidden opponent, or in a private round, is kept from the players. */
export function audienceOfSide(exchange: ResolvedExchange, side: ExchangeSide, isPrivate = false): Audience {
  const actor = actorAt(side.actor.uuid);
  if (isPrivate || side.visibility === "blind" || exchange.sides.some((other) => other !== side && other.hidden))
    return audienceFor("blind");
  return actor && (side.visibility !== "public" || side.hidden) ? ownersOf(actor) : audienceFor("public");
}

type SideResult = NonNullable<FortuneEntry["exchange"]>;

/** How a side did against its opponent, for development and the chronicle. */
function resultOfSide({ sides: [first, second] }: ResolvedExchange, side: ExchangeSide): SideResult {
  const foe = side === first ? second : first;
  return { opponent: foe.actor.name, margin: rankOfSide(side) - rankOfSide(foe), secret: foe.visibility !== "public" };
}

/** What a roll costs. A use that went elsewhere at the last instant is paid in Drama instead, owed if need be. */
function payment(data: FortuneActorData, state: Tally, side: ExchangeSide, audience: Audience): Draft<"roll"> {
  const { thrown, skills, touched } = side;
  const { rollItems, extraUse } = data.roller(state);
  const payments = thrown.payments.map((agreed) => {
    const item = rollItems.find(({ id }) => id === agreed.item);
    const uses = Math.min(agreed.uses, item?.free ?? agreed.uses);
    return { ...agreed, uses, drama: agreed.drama + (item?.constant ? 0 : (agreed.uses - uses) * extraUse) };
  });
  const drama = sum(payments.map((paid) => paid.drama));
  const plan = { ...thrown, payments, drama, skills, touched, problem: null };
  const entry = rollEntry(data.parent, plan, thrown, { audience });
  if (!side.isStuff) return entry;
  // The roll of Stuff that acts alone is not its owner's, but it counts toward the Stuff's next level.
  const proof = { rank: rankOfSide(side), pool: thrown.pool, blind: isKeptFromOwner(data.parent, audience) };
  return { ...entry, roll: null, evidence: touched.map((item) => ({ item, ...proof })) };
}

/** The keys in a ledger that must be undone: exchanges that have been, and hits that a ruling has changed. */
function outdated(round: Round, data: FortuneActorData, own: readonly ResolvedExchange[]): string[] {
  const id = roundId(round);
  const strays = linesUnder(data.ledger, id).flatMap(([key]) => {
    const [, pair = "", step = "", level = ""] = key.split("-");
    const exchange = round.exchanges[pair];
    if (!exchange || exchange.undone || !step.startsWith("hit")) return [];
    const hit = hitOf(exchange);
    const stored = stepKey(pair, step, level);
    return hit?.actor.uuid === data.parent.uuid && hit.step === stored ? [] : stepKey(id, stored);
  });
  const undone = own.flatMap((exchange) => (exchange.undone ? stepKey(id, exchange.key) : []));
  const isAllUndone = Object.values(round.exchanges).every((exchange) => exchange.undone);
  return (isAllUndone ? [id] : [...strays, ...undone]).filter((key) => !isUndone(data.ledger, key));
}

/** A roll's entries again, if the GM has since made the round private or public, revealed an ambusher or moved a rank. */
function corrected(data: FortuneActorData, key: string, audience: Audience, result: SideResult): [string, Draft][] {
  const isOutdated = ({ blind, exchange }: FortuneEntry) =>
    blind !== audience.blind || (!!exchange && exchange.margin !== result.margin);
  const blind = isKeptFromOwner(data.parent, audience);
  return linesUnder(data.ledger, key)
    .filter(([, entry]) => ["roll", "fortune"].includes(entry.reason) && isOutdated(entry))
    .map(([step, entry]) => {
      const evidence = entry.evidence.map((one) => ({ ...one, blind }));
      return [step, { ...entry, ...audience, evidence, exchange: entry.exchange && result } as Draft];
    });
}

/** The entries that one actor still lacks. Undoes come alone, since they make room for the rest. */
export function roundEntries(
  round: Round,
  data: FortuneActorData,
  own: readonly ResolvedExchange[],
): Addition<Draft>["entries"] {
  const { ledger, parent } = data;
  const id = roundId(round);
  const undoes = outdated(round, data, own);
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
  const rolledHere = ({ actor, rank }: ExchangeSide) => actor.uuid === parent.uuid && rank === null;
  for (const exchange of own) {
    for (const side of exchange.sides.filter(rolledHere)) {
      const key = stepKey(id, rollStep(exchange, side));
      const audience = audienceOfSide(exchange, side, round.private);
      const result = resultOfSide(exchange, side);
      const draft = isMissing(key) && { ...payment(data, state, side, audience), exchange: result };
      if (draft && needsEntry(parent, draft)) add(key, draft);
      Object.assign(due, Object.fromEntries(corrected(data, key, audience, result)));
    }
  }
  for (const hit of own.flatMap((exchange) => hitOf(exchange) ?? [])) {
    const key = stepKey(id, hit.step);
    if (hit.actor.uuid !== parent.uuid || hit.side.woundsInFight || !isMissing(key) || !trackOf(data, hit.item))
      continue;
    for (const [step, draft] of Object.entries(hitEntries(data, state, key, hit, true))) add(step, draft);
  }
  return due;
}
