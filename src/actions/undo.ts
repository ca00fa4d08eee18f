import { deletion } from "../host/generation";
import { announce } from "../host/hooks";
import { refuse } from "../host/text";
import { fortuneData } from "../models/actors/fortune-actor";
import { actorAt, CardData, cardOf } from "../models/cards/card";
import { keeperOf, type Keeper } from "../models/ledger";
import { isUndone, undoKey, type Ledger } from "../rules/ledger";
import { inTurn, stamp } from "./commit";
import { mayActFor, ownActor } from "./guards";
import { reverseAdvance } from "./undo-advance";
import { updateActors } from "./update-actors";

declare module "../host/hooks" {
  interface FortuneHooks {
    "smallFortune.undo": (actors: Actor.Implementation[], key: string) => void;
  }
}

const isUnder = (step: string, key: string): boolean => `${step}-`.startsWith(`${key}-`);

/** Whether a start of play has folded this key, or a step under it, out of reach since the ledger was `before`. */
function foldedSince(actor: Actor.Implementation, key: string, before: Ledger): boolean {
  const folded = Object.values(fortuneData(actor)?.ledger ?? {}).flatMap(({ carried }) => carried?.folded ?? []);
  return folded.some((old) => old in before && isUnder(old, key));
}

/** Voids a key and every step under it on each actor, once, whatever has happened since. */
function undo(actors: Actor.Implementation[], key: string): Promise<void> {
  return inTurn(undoKey(key), async () => {
    const due = actors.flatMap((actor) => keeperOf(actor) ?? []).filter(({ ledger }) => !isUndone(ledger, key));
    if (!due.length) return;
    const steps = [];
    for (const keeper of due) {
      const { parent: actor, ledger } = keeper;
      const reversal = await reverseAdvance(actor, key);
      steps.push({ actor, before: { ...ledger }, ...reversal, entry: stamp(keeper, { reason: "undo" }) });
    }
    const writing = (ledger: Record<string, unknown>, items?: Actor.UpdateData) => ({ system: { ledger }, ...items });
    await updateActors(steps.map(({ actor, entry, items }) => [actor, writing({ [undoKey(key)]: entry }, items)]));

    const late = steps.filter(({ actor, before }) => foldedSince(actor, key, before));
    await updateActors(late.map(({ actor, restore }) => [actor, writing(deletion([undoKey(key)]), restore)]));
    if (late.length) refuse("SF.Refusal.Closed");
    for (const step of steps) await step.tidy?.();
    announce(
      "smallFortune.undo",
      steps.map(({ actor }) => actor),
      key,
    );
  });
}

const livingActors = (card: CardData): Actor.Implementation[] => card.actors.flatMap((uuid) => actorAt(uuid) ?? []);

/** The GM may undo any card, and a player their own. */
const isUsers = (card: CardData): boolean =>
  game.user.isGM || (card.parent.isAuthor && card.parent.isContentVisible && livingActors(card).every(mayActFor));

const isClosed = (card: CardData): boolean => card.actors.some((uuid) => card.isClosed(uuid) && actorAt(uuid));

export const mayUndo = (card: CardData, step = ""): boolean =>
  isUsers(card) && !isClosed(card) && livingActors(card).some(({ uuid }) => !card.isUndone(uuid, step));

/** Undoes a whole card, or one of its steps. Steps that were still open can no longer be answered. */
export async function undoCard(card: CardData, step = "", actors = livingActors(card)): Promise<void> {
  if (!isUsers(card)) refuse("SF.Refusal.NotYours");
  if (isClosed(card) || !actors.length) refuse("SF.Refusal.Closed");
  await undo(actors, card.key(step));
}

/** The GM may undo any line of a history. A player may undo their own, if that voids nothing that is someone else's. */
export function mayUndoEntry({ ledger }: Keeper, key: string): boolean {
  if (game.user.isGM) return true;
  const card = cardOf(game.messages.get(key), CardData);
  if (card && !card.parent.isAuthor) return false;
  const voided = Object.entries(ledger).filter(([step]) => isUnder(step, key) && !isUndone(ledger, step));
  return voided.every(([, { by }]) => by === game.user.id);
}

/** Undoes one line of an actor's history. */
export async function undoEntry(actor: Actor.Implementation, key: string): Promise<void> {
  const keeper = keeperOf(ownActor(actor));
  if (!keeper?.ledger[key]) refuse("SF.Refusal.Closed");
  if (!mayUndoEntry(keeper, key)) refuse("SF.Refusal.NotYours");
  // Two advances on one item must each start from the level that the other left.
  await inTurn(actor.uuid, () => undo([actor], key));
}
