// Keeps an item's stored level in step with the advances that count: see rules/small-fortune/bought.ts.
import { actorAt, unlinkedActors } from "../../foundry/actors";
import { retry } from "../../foundry/retry";
import { noteErrand, type Errands } from "../../ledger/errands";
import { boughtFor, lacking } from "../items/bought";
import { addBought, advanced, NOTHING_BOUGHT, type Bought } from "../rules/development/bought";
import type { OwnedItemSource } from "../rules/development/development";
import { itemSourceOf } from "./item-sources";

declare module "../../ledger/errands" {
  interface Errands {
    levels: { uuid: string };
  }
}

type Item = Item.Implementation;

/** An item as its ledger has it, with `more` added. */
export const truePiece = (item: Item, more = NOTHING_BOUGHT): OwnedItemSource =>
  advanced(itemSourceOf(item), addBought(lacking(item), more, 1));

/** The level and its sum are always sent together, so whichever write lands last leaves a pair that fits. */
function storing(item: Item, more = NOTHING_BOUGHT) {
  const { id, type, level, specialties } = truePiece(item, more);
  const bought = { ...addBought(boughtFor(item), more, 1), item: item.uuid };
  return { _id: id, system: { level, bought, ...(type === "skill" && { specialties }) } };
}

const store = (actor: Actor.Implementation, items: readonly Item[]) =>
  actor.updateEmbeddedDocuments("Item", items.map((item) => storing(item)) as Item.UpdateData[], { diff: false });

/** An unlinked token's update cannot change part of an item, so there the level follows in a write of its own. */
export const levelAlongside = (item: Item, more: Bought): object[] =>
  item.type === "trait" || item.actor?.isToken ? [] : [storing(item, more)];

const MOST_MENDS = 5;

/** Puts right each level that a void write has changed, or an outdated one has overwritten. Anyone may, at any time. */
async function mendLevels(actor: Actor.Implementation): Promise<void> {
  const askew = () =>
    actor.items.filter((item) => {
      const { levels, specialties } = lacking(item);
      return !!levels || specialties.length > 0;
    });
  for (let mends = 0; mends < MOST_MENDS && askew().length; mends++) await retry(() => store(actor, askew()));
}

/** Runs a job that makes or undoes an advance on this item, and sees that its level follows. */
export async function movingLevel<T>(item: Item | undefined, job: () => Promise<T>): Promise<T> {
  const actor = item?.type !== "trait" && item?.actor;
  if (!actor) return job();
  // Without its sum, a level that fails to follow could not be told from one set by hand.
  if (actor.isToken) await store(actor, [item]);
  const strike = noteErrand("levels", { uuid: actor.uuid });
  return job().finally(() => mendLevels(actor).then(strike));
}

export async function finishLevels({ uuid }: Errands["levels"]): Promise<void> {
  const actor = actorAt(uuid);
  if (actor?.isOwner) await mendLevels(actor);
}

/** For a GM: mends every character's levels. */
export async function mendAllLevels(): Promise<void> {
  const characters = game.actors.filter(({ type }) => type === "character");
  const ids = new Set<string | null>(characters.map(({ id }) => id));
  const doubles = game.scenes.contents.flatMap(({ tokens }) =>
    unlinkedActors(tokens.filter(({ actorId }) => ids.has(actorId))),
  );
  for (const actor of [...characters, ...doubles]) await mendLevels(actor);
}
