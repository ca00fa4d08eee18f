import { refuse } from "../host/text";
import { fortuneData } from "../models/actors/fortune-actor";
import { advanced, caughtUp } from "../rules/small-fortune/development";
import { pieceOf, storing } from "./pieces";

/** What undoing an advance does to its item. */
interface Reversal {
  /** Goes in the same write as the undo. */
  items: Actor.UpdateData;
  /** Puts that back. */
  restore: Actor.UpdateData;
  /** Follows an undo that stands. */
  tidy(): Promise<unknown>;
}

/** Null for an entry that is no advance, or whose item has been deleted. */
export async function reverseAdvance(actor: Actor.Implementation, key: string): Promise<Reversal | null> {
  const data = fortuneData(actor);
  const { advance, label = "" } = data?.ledger[key] ?? {};
  if (!data || !advance) return null;
  if (advance.levels < 0 && !actor.items.has(advance.item)) {
    // What was traded in and then deleted comes back empty, so it is still the undo's own write that restores it.
    const empty = { _id: advance.item, type: advance.type, name: label, system: { level: 0 } };
    await actor.createEmbeddedDocuments("Item", [empty as Item.CreateData], { keepId: true });
  }
  const item = actor.items.get(advance.item);
  const piece = item && pieceOf(item);
  // Its price has been paid back once already.
  if (advance.levels > 0 && (data.tally.lost.has(advance.item) || piece?.level === 0)) {
    refuse("SF.Develop.UndoLater", { name: item?.name ?? label });
  }
  if (!piece) return null;
  const before = { ...data.ledger };
  return {
    items: storing(advanced(piece, advance, -1)),
    restore: storing(piece),
    async tidy() {
      // The ledger already counts a Trait whose purchase is undone as gone.
      if (advance.insteadOf) return actor.items.get(piece.id)?.delete();
      // Another client may have moved the same item just ahead of this write.
      const due = caughtUp(piece, before, fortuneData(actor)?.ledger ?? {});
      const level = pieceOf(actor.items.get(piece.id) ?? item).level;
      return due && level !== undefined && due.level !== level && actor.update(storing(due));
    },
  };
}
