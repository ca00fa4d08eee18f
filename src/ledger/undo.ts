import { actorAt } from "../foundry/actors";
import { mayRead } from "../foundry/audience";
import { mayActFor, ownActor } from "../foundry/guards";
import { callHook } from "../foundry/hooks";
import { enqueue } from "../foundry/queue";
import { refuse } from "../foundry/text";
import type { CardData } from "./card-model";
import { ledgerModelOf, type LedgerModel } from "./ledger-model";
import { isClosed, isUndone, linesUnder } from "./rules/entries";
import { undoEntries, writeLedgers } from "./write";

declare module "../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.undo": (actors: Actor.Implementation[], key: string) => void;
  }
}

/**
 * Why the user may not undo a key of this ledger, as a language key; null if they may. Cards, History and macros all
 * ask here. The GM may undo anything that is not closed. A player may undo only what is wholly their own doing.
 */
function whyNotUndo({ parent, ledger, keptEntries }: LedgerModel, key: string): string | null {
  if (isClosed(ledger, key, keptEntries) || ledger[key]?.reason === "opening") return "SF.Refusal.Closed";
  if (game.user.isGM) return null;
  const affected = linesUnder(ledger, key).filter(([step]) => !isUndone(ledger, step));
  // A free roll may have a card and no entry.
  const message = game.messages.get(key);
  const beganIt = key in ledger || (!!message?.isAuthor && message.isContentVisible);
  const isOwn = beganIt && affected.every(([, entry]) => entry.by === game.user.id && mayRead(entry));
  return mayActFor(parent) && isOwn ? null : "SF.Refusal.NotYours";
}

export const mayUndoEntry = (model: LedgerModel, key: string): boolean =>
  !isUndone(model.ledger, key) && !whyNotUndo(model, key);

/** Cancels a key and every step under it, on each of these actors where that has not been done. */
async function undoKeyOn(actors: readonly Actor.Implementation[], key: string): Promise<void> {
  const due = actors.flatMap((actor) => ledgerModelOf(actor) ?? []).filter(({ ledger }) => !isUndone(ledger, key));
  for (const model of due) {
    const reason = whyNotUndo(model, key);
    if (reason) refuse(reason);
  }
  await writeLedgers(due.map((model) => [model, { entries: undoEntries([key]), items: model.undoItemChanges?.(key) }]));
  if (due.length)
    callHook(
      "smallFortune.undo",
      due.map(({ parent }) => parent),
      key,
    );
}

/** Undoes one line of an actor's history. */
export function undoEntry(actor: Actor.Implementation, key: string): Promise<void> {
  return enqueue(ownActor(actor).uuid, () =>
    ledgerModelOf(actor)?.ledger[key] ? undoKeyOn([actor], key) : refuse("SF.Refusal.Closed"),
  );
}

const existingActors = (card: CardData): Actor.Implementation[] => card.actors.flatMap((uuid) => actorAt(uuid) ?? []);

export const isCardClosed = (card: CardData): boolean => existingActors(card).some(({ uuid }) => card.isClosed(uuid));

export function mayUndoCard(card: CardData, step = ""): boolean {
  const due = existingActors(card).flatMap(
    (actor) => (card.isUndone(actor.uuid, step) ? null : ledgerModelOf(actor)) ?? [],
  );
  return due.length > 0 && !isCardClosed(card) && due.every((model) => !whyNotUndo(model, card.key(step)));
}

/** Undoes a whole card, or one of its steps. What still waited for an answer waits no longer. */
export function undoCard(card: CardData, step = "", actors = existingActors(card)): Promise<void> {
  return enqueue(actors[0]?.uuid ?? "", () =>
    isCardClosed(card) || !actors.length ? refuse("SF.Refusal.Closed") : undoKeyOn(actors, card.key(step)),
  );
}
