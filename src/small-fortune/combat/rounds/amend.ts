// What can be done about an exchange once it is resolved.
import { actorAt } from "../../../foundry/actors";
import { existingActor, ownActor, requireGM } from "../../../foundry/guards";
import { callHook } from "../../../foundry/hooks";
import { enqueue } from "../../../foundry/queue";
import { parseInteger, refuse } from "../../../foundry/text";
import { cardOf } from "../../../ledger/card-model";
import { isUndone, stepKey } from "../../../ledger/rules/entries";
import { fortuneData } from "../../actors/actor-model";
import { correctRecordedRoll } from "../../development/evidence";
import { buyFortune } from "../../rolls/fortune";
import { COMPLETE } from "../../rules/damage";
import { MAX_RANK } from "../../rules/rolls/rank";
import { resolveRoll } from "../../rules/rolls/roll";
import { type FightData, fightOf } from "../fight-model";
import {
  exchangesOf,
  hitOf,
  rankOfSide,
  rollStep,
  RoundCard,
  roundId,
  type ExchangeSide,
  type ResolvedExchange,
  type Round,
} from "./round-card-model";
import { audienceOfSide } from "./round-entries";
import { isMadePrivate, seesExchange, seesRoll } from "./secrets";
import { currentRound, isClosedFor, saveRound } from "./settle";

declare module "../../../foundry/hooks" {
  interface FortuneHooks {
    /** `pair` is the exchange's key in `message.system.exchanges`. */
    "smallFortune.adjustExchange": (message: ChatMessage.Implementation, pair: string) => void;
  }
}

const actorsIn = (exchanges: readonly ResolvedExchange[]): Actor.Implementation[] => [
  ...new Set(exchanges.flatMap(({ sides }) => sides.flatMap(({ actor }) => actorAt(actor.uuid) ?? []))),
];

const isUndoneInLedger = (round: Round, exchange: ResolvedExchange): boolean =>
  actorsIn([exchange]).some((actor) =>
    isUndone(fortuneData(actor)?.ledger ?? {}, stepKey(roundId(round), exchange.key)),
  );

/** Whether an exchange can still be changed: it is not undone, something is left of it, and no ledger has moved on. */
export function isAmendable(round: Round, exchange: ResolvedExchange): boolean {
  const exists = game.combats.has(round.combat) || actorsIn([exchange]).length > 0;
  const isOpen = !exchange.sides.some((side) => isClosedFor(round, side));
  return exists && isOpen && !exchange.undone && !isUndoneInLedger(round, exchange);
}

export const lastUndoableRound = ({ latestRounds }: FightData): Round | undefined =>
  latestRounds.find((round) => exchangesOf(round).some((one) => isAmendable(round, one)));

/** Edits a round as it is once this client's earlier work on the fight is done, and saves it if that changed it. */
function changeRound<Result>(known: Round, edit: (round: Round) => Result): Promise<Result> {
  requireGM();
  return enqueue(`Combat.${known.combat}`, async () => {
    const before = currentRound(known);
    const round = structuredClone(before);
    const result = edit(round);
    // An exchange that a macro has undone for one side is undone for both, and for the fight.
    for (const exchange of exchangesOf(round)) exchange.undone ||= isUndoneInLedger(round, exchange);
    if (JSON.stringify(round) !== JSON.stringify(before)) await saveRound(round, before);
    return result;
  });
}

export async function improveSide(card: RoundCard, exchange: ResolvedExchange, side: ExchangeSide) {
  const actor = ownActor(existingActor(side.actor));
  if (!seesExchange(exchange) || !seesRoll(side)) refuse("SF.Refusal.Unseen");
  if (!isAmendable(card, exchange)) refuse("SF.Refusal.Closed");
  const audience = audienceOfSide(exchange, side, card.private);
  await buyFortune(card, actor, card.key(rollStep(exchange, side)), side.thrown.title, audience);
}

export interface Adjustment {
  /** Ranks to add to one side, 0 or 1. The outcome is then worked out again. */
  ranks?: { side: number; add: number };
  advantage?: unknown;
  damage?: unknown;
}

/** The GM changes an outcome, for Fortune or any other reason. A hit that changes is refunded and dealt anew. */
export async function adjustExchange(card: RoundCard, key: string, given: Adjustment): Promise<void> {
  const { exchange, side } = await changeRound(card.copy, (round) => {
    const exchange = round.exchanges[key];
    if (!exchange || !isAmendable(round, exchange)) refuse("SF.Refusal.Closed");
    const blow = () => [hitOf(exchange)?.side.id, hitOf(exchange)?.level].join();
    const before = blow();
    const side = given.ranks && exchange.sides[given.ranks.side];
    if (side) {
      const rank = parseInteger(rankOfSide(side) + (given.ranks?.add ?? 0), "SF.Field.rank", 0, MAX_RANK);
      side.correction = rank - rankOfSide({ ...side, correction: 0 });
      exchange.ruling = { advantage: null, damage: null };
    }
    if ("advantage" in given) exchange.ruling.advantage = parseInteger(given.advantage, "SF.Field.advantage", -1, 1);
    if ("damage" in given) exchange.ruling.damage = parseInteger(given.damage, "SF.Term.damage.name", 0, COMPLETE);
    if (blow() !== before) exchange.revision++;
    return { exchange, side };
  });
  if (side && side.rank === null) {
    const result = { ...resolveRoll(side.thrown), rank: rankOfSide(side) };
    await correctRecordedRoll(side.actor.uuid, card.key(rollStep(exchange, side)), side.thrown, result);
  }
  callHook("smallFortune.adjustExchange", card.parent, key);
}

/** Undoes the exchange with this key, or all of a round: payments, wounds, awards and Advantage. */
export async function undoExchanges(known: Round, only?: string): Promise<void> {
  const undone = await changeRound(known, (round) => {
    const due = exchangesOf(round).filter((one) => (!only || one.key === only) && isAmendable(round, one));
    if (!due.length) refuse("SF.Refusal.Closed");
    for (const exchange of due) exchange.undone = true;
    return due;
  });
  callHook("smallFortune.undo", actorsIn(undone), stepKey(roundId(known), only ?? ""));
}

/** Brings the fight into line after a macro has undone a round in the ledgers. */
export const followUndo = (card: RoundCard): Promise<void> => changeRound(card.copy, () => {});

/** Records that the GM has made a round's card private or public, so that the boards and ledgers follow it. */
export async function followPrivacy(card: RoundCard): Promise<void> {
  const isPrivate = isMadePrivate(card);
  if (isPrivate !== card.private) await changeRound(card.copy, (round) => (round.private = isPrivate));
}

/** Shows combatants who are no longer hidden in the rounds of their fight. */
export async function reveal(combat: Combat.Implementation): Promise<void> {
  const revealed = (round: Round) =>
    exchangesOf(round).flatMap(({ sides }) =>
      sides.filter(({ id, hidden }) => hidden && combat.combatants.get(id)?.hidden === false),
    );
  const cards = game.messages.contents.flatMap((message) => cardOf(message, RoundCard) ?? []);
  const all = [...cards.filter((card) => card.combat === combat.id), ...(fightOf(combat)?.latestRounds ?? [])];
  for (const known of all.filter((round) => revealed(round).length)) {
    await changeRound(known, (round) => revealed(round).forEach((side) => (side.hidden = false)));
  }
}
