import { actorAt } from "../foundry/actors";
import { mayActFor, ownActor } from "../foundry/guards";
import { callHook } from "../foundry/hooks";
import { enqueue } from "../foundry/queue";
import { refuse } from "../foundry/text";
import { reversalOf, reversingAdvance } from "../small-fortune/development/undo-advance";
import { append, voiding } from "./append";
import { CardData, cardOf } from "./card-model";
import { ledgerModelOf, type LedgerModel } from "./ledger-model";
import { causeOf, isClosed, isUndone, stepsOf, undoKey } from "./rules/entries";

declare module "../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.undo": (actors: Actor.Implementation[], key: string) => void;
  }
}

/** Voids a key and every step under it on each actor, once, unless a start of play gets in first. */
function undo(actors: Actor.Implementation[], key: string): Promise<void> {
  return enqueue(undoKey(key), async () => {
    const due = actors.flatMap((actor) => ledgerModelOf(actor) ?? []).filter(({ ledger }) => !isUndone(ledger, key));
    const [first] = due;
    if (!first) return;
    if (due.some(({ ledger }) => isClosed(ledger, key))) refuse("SF.Refusal.Closed");
    let closed = false;
    const undone = await reversingAdvance(first.parent, key, () =>
      append(due, ({ parent, ledger }) => {
        if (isUndone(ledger, key)) return null;
        if (!isClosed(ledger, key)) return { entries: voiding([key]), items: reversalOf(parent, key) };
        closed = true;
        return null;
      }),
    );
    if (closed && !undone.size) refuse("SF.Refusal.Closed");
    // Of two who undo at once, each tells only of the actors on whom they got in first.
    const reached = actors.filter(({ uuid }) => undone.has(uuid));
    if (reached.length) callHook("smallFortune.undo", reached, key);
  });
}

const livingActors = (card: CardData): Actor.Implementation[] => card.actors.flatMap((uuid) => actorAt(uuid) ?? []);

/** The GM may undo any card, and a player their own. */
const isUsers = (card: CardData): boolean =>
  game.user.isGM || (card.parent.isAuthor && card.parent.isContentVisible && livingActors(card).every(mayActFor));

export const isOver = (card: CardData): boolean => card.actors.some((uuid) => card.isClosed(uuid) && actorAt(uuid));

export const mayUndo = (card: CardData, step = ""): boolean =>
  isUsers(card) && !isOver(card) && livingActors(card).some(({ uuid }) => !card.isUndone(uuid, step));

/** Undoes a whole card, or one of its steps. Steps that were still open can no longer be answered. */
export async function undoCard(card: CardData, step = "", actors = livingActors(card)): Promise<void> {
  if (!isUsers(card)) refuse("SF.Refusal.NotYours");
  if (isOver(card) || !actors.length) refuse("SF.Refusal.Closed");
  await undo(actors, card.key(step));
}

/** By tally, which is made anew whenever its ledger changes. A history asks once for each of its lines. */
const othersByTally = new WeakMap<object, Set<string>>();

/** The keys with a standing entry of someone else's at or under them. */
function othersKeys({ ledger, tally }: LedgerModel): Set<string> {
  const keys =
    othersByTally.get(tally as object) ??
    new Set(
      Object.entries(ledger)
        .filter(([key, { by }]) => by !== game.user.id && !isUndone(ledger, key))
        .flatMap(([key]) => stepsOf(key)),
    );
  othersByTally.set(tally as object, keys);
  return keys;
}

/** What a player did of their own accord on top of a card, and so may take back whoever wrote the card. */
const AFTERTHOUGHTS = ["fortune", "eased", "healed", "named"];

/** The GM may undo any open line of a history. A player may undo their own, if that voids nothing that is someone else's. */
export function mayUndoEntry(model: LedgerModel, key: string): boolean {
  if (isClosed(model.ledger, key)) return false;
  if (game.user.isGM) return true;
  const card = cardOf(game.messages.get(causeOf(key)), CardData);
  const isAfterthought = AFTERTHOUGHTS.includes(model.ledger[key]?.reason ?? "");
  if (card && !isAfterthought && !(card.parent.isAuthor && card.parent.isContentVisible)) return false;
  return !othersKeys(model).has(key);
}

/** Undoes one line of an actor's history. */
export async function undoEntry(actor: Actor.Implementation, key: string): Promise<void> {
  const model = ledgerModelOf(ownActor(actor));
  if (!model?.ledger[key] || isClosed(model.ledger, key)) refuse("SF.Refusal.Closed");
  if (!mayUndoEntry(model, key)) refuse("SF.Refusal.NotYours");
  await enqueue(actor.uuid, () => undo([actor], key));
}
