import { deletion } from "../host/generation";
import { announce } from "../host/hooks";
import { refuse } from "../host/text";
import { actorAt, CardData, cardOf } from "../models/cards/card";
import { keeperOf, type Keeper } from "../models/ledger";
import { causeOf, isUndone, stepKey, undoKey, type Entry, type Ledger } from "../rules/ledger";
import { inTurn, stamp } from "./commit";
import { mayActFor, ownActor } from "./guards";
import { insist } from "./insist";
import { reverseAdvance } from "./undo-advance";
import { updateActors } from "./update-actors";
import { foldedKeys, watching } from "./watch";

declare module "../host/hooks" {
  interface FortuneHooks {
    "smallFortune.undo": (actors: Actor.Implementation[], key: string) => void;
  }
}

const isUnder = (step: string, key: string): boolean => `${step}-`.startsWith(`${key}-`);

/** Voids a key and every step under it on each actor, once, whatever has happened since. */
function undo(actors: Actor.Implementation[], key: string): Promise<void> {
  return inTurn(undoKey(key), async () => {
    const due = actors.flatMap((actor) => keeperOf(actor) ?? []).filter(({ ledger }) => !isUndone(ledger, key));
    if (!due.length) return;
    // A start of play may have come while this waited for its turn.
    if (due.some(({ parent }) => foldedKeys(parent).some((old) => isUnder(old, key)))) refuse("SF.Refusal.Closed");
    const steps = await Promise.all(
      due.map(async (keeper) => ({
        actor: keeper.parent,
        before: keeper.ledger,
        reversal: await reverseAdvance(keeper.parent, key),
        entry: stamp(keeper, { reason: "undo" }),
      })),
    );
    const write = (entryOf: (entry: Entry) => Record<string, unknown>, alongside: boolean) =>
      updateActors(
        steps.map(({ actor, entry, reversal }) => [
          actor,
          { system: { ledger: entryOf(entry) }, ...(alongside && reversal?.items) },
        ]),
      );

    // It comes too late if a start of play folds its target away before any undo of it has arrived.
    const ledgers = new Map(steps.map(({ actor, before }) => [actor, before]));
    let late = false;
    const see = (ledger: Ledger, actor: Actor.Implementation) => {
      const before = ledgers.get(actor) ?? {};
      late ||= !isUndone(before, key) && foldedKeys(actor).some((old) => old in before && isUnder(old, key));
      ledgers.set(actor, ledger);
    };
    await watching([...ledgers.keys()], see, () => write((entry) => ({ [undoKey(key)]: entry }), true));
    if (late) await insist(() => write(() => deletion([undoKey(key)]), false));
    for (const { reversal } of steps) if (reversal) await insist(() => reversal.tidy(!late));
    if (late) refuse("SF.Refusal.Closed");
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

/** By tally, which is made anew whenever its ledger changes. A history asks once for each of its lines. */
const othersByTally = new WeakMap<object, Set<string>>();

/** The keys with a standing entry of someone else's at or under them. */
function othersKeys({ ledger, tally }: Keeper): Set<string> {
  const keys =
    othersByTally.get(tally as object) ??
    new Set(
      Object.entries(ledger)
        .filter(([key, { by }]) => by !== game.user.id && !isUndone(ledger, key))
        .flatMap(([key]) => key.split("-").map((_step, index, steps) => stepKey(...steps.slice(0, index + 1)))),
    );
  othersByTally.set(tally as object, keys);
  return keys;
}

/** What a player did of their own accord on top of a card, and so may take back whoever wrote the card. */
const AFTERTHOUGHTS = ["fortune", "eased", "healed", "named"];

/** The GM may undo any line of a history. A player may undo their own, if that voids nothing that is someone else's. */
export function mayUndoEntry(keeper: Keeper, key: string): boolean {
  if (game.user.isGM) return true;
  const card = cardOf(game.messages.get(causeOf(key)), CardData);
  const isAfterthought = AFTERTHOUGHTS.includes(keeper.ledger[key]?.reason ?? "");
  if (card && !isAfterthought && !(card.parent.isAuthor && card.parent.isContentVisible)) return false;
  return !othersKeys(keeper).has(key);
}

/** Undoes one line of an actor's history. */
export async function undoEntry(actor: Actor.Implementation, key: string): Promise<void> {
  const keeper = keeperOf(ownActor(actor));
  if (!keeper?.ledger[key]) refuse("SF.Refusal.Closed");
  if (!mayUndoEntry(keeper, key)) refuse("SF.Refusal.NotYours");
  // Two advances on one item must each start from the level that the other left.
  await inTurn(actor.uuid, () => undo([actor], key));
}
