import { announce } from "../host/hooks";
import { refuse } from "../host/text";
import { actorAt, type CardData } from "../models/cards/card";
import { keeperOf } from "../models/ledger";
import { isUndone, undoKey } from "../rules/ledger";
import { inTurn, stamp } from "./commit";
import { mayActFor, ownActor } from "./guards";
import { updateActors } from "./update-actors";

declare module "../host/hooks" {
  interface FortuneHooks {
    "smallFortune.undo": (actors: Actor.Implementation[], key: string) => void;
  }
}

/** Voids a key and every step under it on each actor, once, whatever has happened since. */
function undo(actors: Actor.Implementation[], key: string): Promise<void> {
  return inTurn(undoKey(key), async () => {
    const due = actors.flatMap((actor) => keeperOf(actor) ?? []).filter(({ ledger }) => !isUndone(ledger, key));
    await updateActors(
      due.map((keeper) => [
        keeper.parent,
        { system: { ledger: { [undoKey(key)]: stamp(keeper, { reason: "undo" }) } } },
      ]),
    );
    if (due.length)
      announce(
        "smallFortune.undo",
        due.map(({ parent }) => parent),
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

/** Undoes one line of an actor's history: the GM any, a player their own. */
export async function undoEntry(actor: Actor.Implementation, key: string): Promise<void> {
  const entry = keeperOf(ownActor(actor))?.ledger[key] ?? refuse("SF.Refusal.Closed");
  if (!game.user.isGM && entry.by !== game.user.id) refuse("SF.Refusal.NotYours");
  await undo([actor], key);
}
