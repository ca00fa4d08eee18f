// What the Combat must gain to agree with a round: its record, Advantage, the hits that it keeps, and the round number.
import { deletion } from "../../../foundry/versions";
import { stepKey } from "../../../ledger/rules/entries";
import { facing, newestFirst, nextSeqOf } from "../../rules/combat/engagement";
import type { FightChange } from "../engage";
import type { FightData } from "../fight-model";
import { exchangeOutcome, exchangesOf, hitOf, roundId, type ResolvedExchange, type Round } from "./round-card-model";

/** Older steps could matter only if this many exchanges of one pair were undone in a row. */
const KEPT_STEPS = 8;

function pairChange(fight: FightData, round: Round, exchange: ResolvedExchange, isNew: boolean) {
  const id = roundId(round);
  const { steps = {}, bouts = 0, terms = {} } = fight.pairs[exchange.key] ?? {};
  const stored = steps[id];
  if (!stored && !isNew) return {};
  const [first, second] = exchange.sides;
  const { undone } = exchange;
  const advantage = facing(exchangeOutcome(exchange).advantage, first.id, second.id);
  const step = { seq: stored?.seq ?? nextSeqOf(steps), round: round.round, advantage, undone };
  const ordered = newestFirst(steps);
  const [latest] = ordered.find(([, other]) => other.round !== null && !other.undone) ?? [];
  const endsBout = !stored || (undone && latest === id);
  const dropped = stored ? [] : ordered.slice(KEPT_STEPS).map(([key]) => key);
  return { [exchange.key]: { steps: { ...deletion(dropped), [id]: step }, bouts: bouts + Number(endsBout), terms } };
}

/** A hit that the GM has healed by hand stays away, unless a ruling changes it. */
function hitChange(fight: FightData, round: Round, exchange: ResolvedExchange, before?: ResolvedExchange) {
  const key = stepKey(roundId(round), exchange.key);
  const hit = !exchange.undone && hitOf(exchange);
  if (!hit || !hit.side.woundsInFight) return key in fight.hits ? deletion([key]) : {};
  if (before?.revision === exchange.revision) return {};
  return {
    [key]: {
      seq: fight.hits[key]?.seq ?? nextSeqOf(fight.hits) + exchange.seq,
      fighter: hit.side.id,
      level: hit.level,
    },
  };
}

function roundNumber(fight: FightData, round: Round, isNew: boolean, before?: Round): number {
  const now = fight.parent.round ?? 0;
  if (isNew) return Math.max(now, round.round + Number(round.endsRound));
  const isAllUndone = (one: Round) => exchangesOf(one).every(({ undone }) => undone);
  const steps = Object.values(fight.pairs).flatMap((pair) => Object.values(pair.steps));
  const isLatest = steps.every((step) => step.undone || (step.round ?? 0) <= round.round);
  const comesBack = before && !isAllUndone(before) && isAllUndone(round) && isLatest && now === round.round + 1;
  return comesBack ? round.round : now;
}

/** `before` is the round as it was, if this is a change to it. */
export function fightChange(fight: FightData, round: Round, before?: Round): { system: FightChange; more: object } {
  const id = roundId(round);
  const isNew = !before;
  const isOld = (kept: Round) => kept.round < round.round - 1 || kept.round > round.round;
  const dropped = isNew ? fight.latestRounds.filter(isOld).map(roundId) : [];
  const pairs = {};
  const hits = {};
  for (const exchange of exchangesOf(round)) {
    Object.assign(pairs, pairChange(fight, round, exchange, isNew));
    Object.assign(hits, hitChange(fight, round, exchange, before?.exchanges[exchange.key]));
  }
  const rounds = { ...deletion(dropped), ...((isNew || id in fight.rounds) && { [id]: structuredClone(round) }) };
  const number = roundNumber(fight, round, isNew, before);
  return {
    system: { rounds, pairs, hits, resolved: Math.max(fight.resolved, round.number) } as FightChange,
    more: number === fight.parent.round ? {} : { round: number, turn: null },
  };
}
