import { refuse } from "../host/text";
import { fortuneData } from "../models/actors/fortune-actor";
import { advanced } from "../rules/small-fortune/development";
import { pieceOf, track } from "./pieces";

/** What undoing an advance does to its item. */
interface Reversal {
  /** Goes in the same write as the undo. */
  items: Actor.UpdateData;
  /** Follows that write, once it is known whether the undo stands. */
  tidy(stands: boolean): Promise<unknown>;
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
  const tracked = track(actor, piece);
  return {
    items: tracked.storing(advanced(piece, advance, -1)),
    // The ledger already counts a Trait whose purchase is undone as gone.
    tidy: async (stands) => (stands && advance.insteadOf ? actor.items.get(piece.id)?.delete() : tracked.mend()),
  };
}
