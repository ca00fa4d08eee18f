// What can be done about an exchange once it is on a card.
import { actorAt } from "../../../foundry/actors";
import { existingActor, requireGM } from "../../../foundry/guards";
import { callHook } from "../../../foundry/hooks";
import { writeAll } from "../../../foundry/retry";
import { parseInteger, refuse } from "../../../foundry/text";
import { mayUndo, undoCard } from "../../../ledger/undo";
import { ownData } from "../../actors/actor-model";
import { updateEvidence } from "../../development/evidence";
import { buyFortune } from "../../rolls/fortune";
import { COMPLETE } from "../../rules/damage";
import { MAX_RANK } from "../../rules/rolls/rank";
import { fightOf } from "../fight-model";
import { audienceOf } from "./resolve";
import {
  hitOf,
  rankOfSide,
  sideStep,
  type ExchangeSide,
  type ResolvedExchange,
  type RoundCard,
} from "./round-card-model";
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

/** The steps of Fortune that a side has bought, and the number of the next. */
export const fortuneBought = (card: RoundCard, exchange: ResolvedExchange, side: ExchangeSide) =>
  card.purchases(side.actor.uuid, (count) => sideStep(exchange, side, count));

export async function improveSide(card: RoundCard, exchange: ResolvedExchange, side: ExchangeSide, count: number) {
  const data = ownData(existingActor(side.actor));
  if (!seesExchange(exchange) || !seesRoll(side)) refuse("SF.Refusal.Unseen");
  if (!isAmendable(card, exchange)) refuse("SF.Refusal.Closed");
  await buyFortune(card, data, sideStep(exchange, side, count), side.thrown.title);
}

/** The change to a card that replaces some exchanges. Who may see it can change with them. */
function revised(card: RoundCard, changed: readonly ResolvedExchange[]) {
  const exchanges = Object.fromEntries(changed.map((exchange) => [exchange.key, exchange]));
  const { whisper } = audienceOf(Object.values({ ...card.exchanges, ...exchanges }));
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
  const writes = [(): Promise<unknown> => ChatMessage.updateDocuments([revised(card, [next])])];
  if (side) {
    const [key, rank] = [card.key(sideStep(next, side, "roll")), rankOfSide(side)];
    writes.push(
      ...updateEvidence(side.actor.uuid, key, ({ evidence }) => evidence.map((proof) => ({ ...proof, rank }))),
    );
  }
  await writeAll(writes);
  await settleRound(card.key());
  callHook("smallFortune.adjustExchange", card.parent, exchange.key);
}

/** Undoes one exchange or the whole card: payments, wounds, awards and Advantage. */
export async function undoExchanges(card: RoundCard, only?: ResolvedExchange): Promise<void> {
  requireGM();
  const due = (only ? [only] : card.fought).filter((exchange) => isAmendable(card, exchange));
  if (!due.length || !mayUndo(card, only?.key)) refuse("SF.Refusal.Closed");
  // Both go in one breath. If only one of them arrives, the ledgers have the last word.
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
