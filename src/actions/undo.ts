import { announce } from "../host/hooks";
import { refuse } from "../host/text";
import { actorAt, CardData, cardOf } from "../models/cards/card";
import { keeperOf, type Keeper } from "../models/ledger";
import { causeOf, isClosed, isUndone, stepsOf, undoKey } from "../rules/ledger";
import { append, voiding } from "./append";
import { mayActFor, ownActor } from "./guards";
import { inTurn } from "./queue";
import { reversingAdvance, reversalOf } from "./undo-advance";

declare module "../host/hooks" {
  interface FortuneHooks {
    "smallFortune.undo": (actors: Actor.Implementation[], key: string) => void;
  }
}

/** Voids a key and every step under it on each actor, once, unless a start of play gets in first. */
function undo(actors: Actor.Implementation[], key: string): Promise<void> {
  return inTurn(undoKey(key), async () => {
    const due = actors.flatMap((actor) => keeperOf(actor) ?? []).filter(({ ledger }) => !isUndone(ledger, key));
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
    if (reached.length) announce("smallFortune.undo", reached, key);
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
function othersKeys({ ledger, tally }: Keeper): Set<string> {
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
export function mayUndoEntry(keeper: Keeper, key: string): boolean {
  if (isClosed(keeper.ledger, key)) return false;
  if (game.user.isGM) return true;
  const card = cardOf(game.messages.get(causeOf(key)), CardData);
  const isAfterthought = AFTERTHOUGHTS.includes(keeper.ledger[key]?.reason ?? "");
  if (card && !isAfterthought && !(card.parent.isAuthor && card.parent.isContentVisible)) return false;
  return !othersKeys(keeper).has(key);
}

/** Undoes one line of an actor's history. */
export async function undoEntry(actor: Actor.Implementation, key: string): Promise<void> {
  const keeper = keeperOf(ownActor(actor));
  if (!keeper?.ledger[key] || isClosed(keeper.ledger, key)) refuse("SF.Refusal.Closed");
  if (!mayUndoEntry(keeper, key)) refuse("SF.Refusal.NotYours");
  await inTurn(actor.uuid, () => undo([actor], key));
}
