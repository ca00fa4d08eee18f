// What can be done about an exchange once it is on a card.
import { actorAt } from "../../../foundry/actors";
import { existingActor, ownActor, requireGM } from "../../../foundry/guards";
import { callHook } from "../../../foundry/hooks";
import { parseInteger, refuse } from "../../../foundry/text";
import { mayUndoCard, undoCard } from "../../../ledger/undo";
import { correctRecordedRoll } from "../../development/evidence";
import { buyFortune } from "../../rolls/fortune";
import { COMPLETE } from "../../rules/damage";
import { fortuneSteps } from "../../rules/record/rolls";
import { MAX_RANK } from "../../rules/rolls/rank";
import { resolveRoll } from "../../rules/rolls/roll";
import { fightOf } from "../fight-model";
import { roundAudience } from "./resolve";
import {
  hitOf,
  rankOfSide,
  rollStep,
  type ExchangeSide,
  type ResolvedExchange,
  type RoundCard,
} from "./round-card-model";
import { audienceOfSide } from "./round-entries";
import { recordShifts, settleRound } from "./settle";

declare module "../../../foundry/hooks" {
  interface FortuneHooks {
    /** `pair` is the exchange's key in `message.system.exchanges`. */
    "smallFortune.adjustExchange": (message: ChatMessage.Implementation, pair: string) => void;
  }
}

const living = (exchanges: readonly ResolvedExchange[]): Actor.Implementation[] => [
  ...new Set(exchanges.flatMap(({ sides }) => sides.flatMap(({ actor }) => actorAt(actor.uuid) ?? []))),
];

/** Whether an exchange can still be changed: it is not undone, and play has not been started since. */
export function isAmendable(card: RoundCard, exchange: ResolvedExchange): boolean {
  const actors = living([exchange]);
  return !card.isVoid(exchange) && actors.length > 0 && !actors.some(({ uuid }) => card.isClosed(uuid));
}

export const seesExchange = ({ sides }: ResolvedExchange): boolean =>
  game.user.isGM || sides.every(({ hidden, actor }) => !hidden || actorAt(actor.uuid)?.isOwner);

export const seesRoll = ({ visibility, actor }: ExchangeSide): boolean =>
  game.user.isGM || visibility === "public" || (visibility !== "blind" && !!actorAt(actor.uuid)?.isOwner);

/** How many steps of Fortune a side has bought. */
export const fortuneBought = (card: RoundCard, exchange: ResolvedExchange, side: ExchangeSide): number =>
  fortuneSteps(card.entriesOf(side.actor.uuid), card.key(rollStep(exchange, side))).active.length;

export async function improveSide(card: RoundCard, exchange: ResolvedExchange, side: ExchangeSide) {
  const actor = ownActor(existingActor(side.actor));
  if (!seesExchange(exchange) || !seesRoll(side)) refuse("SF.Refusal.Unseen");
  if (!isAmendable(card, exchange)) refuse("SF.Refusal.Closed");
  await buyFortune(card, actor, card.key(rollStep(exchange, side)), side.thrown.title, audienceOfSide(exchange, side));
}

/** The change to a card that replaces some exchanges. Who may see it can change with them. */
function revised(card: RoundCard, changed: readonly ResolvedExchange[]) {
  const exchanges = Object.fromEntries(changed.map((exchange) => [exchange.key, exchange]));
  const { whisper } = roundAudience(Object.values({ ...card.exchanges, ...exchanges }));
  return { _id: card.key(), whisper, system: { exchanges } };
}

export interface Adjustment {
  /** A new rank for this side, from which the outcome is worked out again. */
  side?: ExchangeSide;
  rank?: unknown;
  advantage?: unknown;
  damage?: unknown;
}

/** The GM changes an outcome, for Fortune or any other reason. A hit that changes is refunded and dealt anew. */
export async function adjustExchange(card: RoundCard, exchange: ResolvedExchange, given: Adjustment): Promise<void> {
  requireGM();
  if (!isAmendable(card, exchange)) refuse("SF.Refusal.Closed");
  const next = structuredClone(exchange);
  const side = next.sides.find(({ id }) => id === given.side?.id);
  if (side) {
    side.correction = parseInteger(given.rank, "SF.Field.rank", 0, MAX_RANK) - rankOfSide({ ...side, correction: 0 });
    next.ruling = { advantage: null, damage: null };
  }
  if ("advantage" in given) next.ruling.advantage = parseInteger(given.advantage, "SF.Field.advantage", -1, 1);
  if ("damage" in given) next.ruling.damage = parseInteger(given.damage, "SF.Term.damage.name", 0, COMPLETE);
  if (JSON.stringify(hitOf(next)) !== JSON.stringify(hitOf(exchange))) next.revision++;
  await ChatMessage.updateDocuments([revised(card, [next])]);
  if (side && side.rank === null) {
    const result = { ...resolveRoll(side.thrown), rank: rankOfSide(side) };
    await correctRecordedRoll(side.actor.uuid, card.key(rollStep(next, side)), side.thrown, result);
  }
  await settleRound(card.key());
  callHook("smallFortune.adjustExchange", card.parent, exchange.key);
}

/** Undoes one exchange or the whole card: payments, wounds, awards and Advantage. */
export async function undoExchanges(card: RoundCard, only?: ResolvedExchange): Promise<void> {
  requireGM();
  const due = (only ? [only] : card.fought).filter((exchange) => isAmendable(card, exchange));
  if (!due.length || !mayUndoCard(card, only?.key)) refuse("SF.Refusal.Closed");
  // The writes are sent concurrently. If only one arrives, settling the round goes by the ledgers.
  const [undone] = await Promise.allSettled([undoCard(card, only?.key, living(due)), recordShifts(card, due)]);
  await settleRound(card.key());
  if (undone.status === "rejected") throw undone.reason;
}

/** Shows a combatant who is no longer hidden on the cards of their fight. */
export async function reveal(combatant: Combatant.Implementation): Promise<void> {
  const concealed = ({ id, hidden }: ExchangeSide) => hidden && id === combatant.id;
  const updates = (fightOf(combatant.parent)?.cards ?? []).flatMap((card) => {
    const changed = structuredClone(card.fought.filter(({ sides }) => sides.some(concealed)));
    for (const side of changed.flatMap(({ sides }) => sides.filter(concealed))) side.hidden = false;
    return changed.length ? revised(card, changed) : [];
  });
  if (updates.length) await ChatMessage.updateDocuments(updates);
}
