// What can be done about an exchange once it is on a card.
import { announce } from "../../host/hooks";
import { refuse, whole } from "../../host/text";
import { actorAt } from "../../models/cards/card";
import {
  hitOf,
  rankOfSide,
  sideStep,
  type Fought,
  type FoughtExchange,
  type RoundCard,
} from "../../models/cards/round";
import { fightOf } from "../../models/combat/fight";
import { COMPLETE } from "../../rules/small-fortune/damage";
import { MAX_RANK } from "../../rules/small-fortune/rank";
import { reprove } from "../evidence";
import { buyFortune } from "../fortune";
import { livingActor, ownData, requireGM } from "../guards";
import { together } from "../insist";
import { mayUndo, undoCard } from "../undo";
import { audienceOf } from "./resolve";
import { recordShifts, settleRound } from "./settle";

declare module "../../host/hooks" {
  interface FortuneHooks {
    /** `pair` is the exchange's key in `message.system.exchanges`. */
    "smallFortune.adjustExchange": (message: ChatMessage.Implementation, pair: string) => void;
  }
}

const living = (exchanges: readonly FoughtExchange[]): Actor.Implementation[] => [
  ...new Set(exchanges.flatMap(({ sides }) => sides.flatMap(({ actor }) => actorAt(actor.uuid) ?? []))),
];

/** Whether an exchange can still be changed: it is not undone, and play has not been started since. */
export function isAmendable(card: RoundCard, exchange: FoughtExchange): boolean {
  const actors = living([exchange]);
  return !card.isVoid(exchange) && actors.length > 0 && !actors.some(({ uuid }) => card.isClosed(uuid));
}

export const seesExchange = ({ sides }: FoughtExchange): boolean =>
  game.user.isGM || sides.every(({ hidden, actor }) => !hidden || actorAt(actor.uuid)?.isOwner);

export const seesRoll = ({ visibility, actor }: Fought): boolean =>
  game.user.isGM || visibility === "public" || (visibility !== "blind" && !!actorAt(actor.uuid)?.isOwner);

/** The steps of Fortune that a side has bought, and the number of the next. */
export const fortuneBought = (card: RoundCard, exchange: FoughtExchange, side: Fought) =>
  card.purchases(side.actor.uuid, (count) => sideStep(exchange, side, count));

export async function improveSide(card: RoundCard, exchange: FoughtExchange, side: Fought, count: number) {
  const data = ownData(livingActor(side.actor));
  if (!seesExchange(exchange) || !seesRoll(side)) refuse("SF.Refusal.Unseen");
  if (!isAmendable(card, exchange)) refuse("SF.Refusal.Closed");
  await buyFortune(card, data, sideStep(exchange, side, count), side.thrown.title);
}

/** The change to a card that replaces some exchanges. Who may see it can change with them. */
function revised(card: RoundCard, changed: readonly FoughtExchange[]) {
  const exchanges = Object.fromEntries(changed.map((exchange) => [exchange.key, exchange]));
  const { whisper } = audienceOf(Object.values({ ...card.exchanges, ...exchanges }));
  return { _id: card.key(), whisper, system: { exchanges } };
}

export interface Adjustment {
  /** A new rank for this side, from which the outcome is worked out again. */
  side?: Fought;
  rank?: unknown;
  advantage?: unknown;
  damage?: unknown;
}

/** The GM changes an outcome, for Fortune or any other reason. A hit that changes is refunded and dealt anew. */
export async function adjustExchange(card: RoundCard, exchange: FoughtExchange, given: Adjustment): Promise<void> {
  requireGM();
  if (!isAmendable(card, exchange)) refuse("SF.Refusal.Closed");
  const next = structuredClone(exchange);
  const side = next.sides.find(({ id }) => id === given.side?.id);
  if (side) {
    side.correction = whole(given.rank, "SF.Field.rank", 0, MAX_RANK) - rankOfSide({ ...side, correction: 0 });
    next.ruling = { advantage: null, damage: null };
  }
  if ("advantage" in given) next.ruling.advantage = whole(given.advantage, "SF.Field.advantage", -1, 1);
  if ("damage" in given) next.ruling.damage = whole(given.damage, "SF.Term.damage.name", 0, COMPLETE);
  if (JSON.stringify(hitOf(next)) !== JSON.stringify(hitOf(exchange))) next.revision++;
  const writes = [(): Promise<unknown> => ChatMessage.updateDocuments([revised(card, [next])])];
  if (side) {
    const [key, rank] = [card.key(sideStep(next, side, "roll")), rankOfSide(side)];
    writes.push(...reprove(side.actor.uuid, key, ({ evidence }) => evidence.map((proof) => ({ ...proof, rank }))));
  }
  await together(writes);
  await settleRound(card.key());
  announce("smallFortune.adjustExchange", card.parent, exchange.key);
}

/** Undoes one exchange or the whole card: payments, wounds, awards and Advantage. */
export async function undoExchanges(card: RoundCard, only?: FoughtExchange): Promise<void> {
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
  const concealed = ({ id, hidden }: Fought) => hidden && id === combatant.id;
  const updates = (fightOf(combatant.parent)?.cards ?? []).flatMap((card) => {
    const changed = structuredClone(card.fought.filter(({ sides }) => sides.some(concealed)));
    for (const side of changed.flatMap(({ sides }) => sides.filter(concealed))) side.hidden = false;
    return changed.length ? revised(card, changed) : [];
  });
  if (updates.length) await ChatMessage.updateDocuments(updates);
}
