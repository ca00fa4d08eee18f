import { refuse } from "../host/text";
import { fortuneData } from "../models/actors/fortune-actor";
import { advanced } from "../rules/small-fortune/development";
import { pieceOf, storing } from "./pieces";

/** What must change on an actor's items in the write that undoes this entry, and how to put that back. */
export async function reverseAdvance(actor: Actor.Implementation, key: string) {
  const data = fortuneData(actor);
  const { advance, label = "" } = data?.ledger[key] ?? {};
  const nothing = { items: {}, restore: {} };
  if (!data || !advance) return nothing;
  if (advance.levels < 0 && !actor.items.has(advance.item)) {
    // What was traded in and then deleted comes back empty, so the write below is still what restores it.
    const empty = { _id: advance.item, type: advance.type, name: label, system: { level: 0 } };
    await actor.createEmbeddedDocuments("Item", [empty as Item.CreateData], { keepId: true });
  }
  const item = actor.items.get(advance.item);
  const piece = item && advanced(pieceOf(item), advance, -1);
  // Its price has been paid back once already.
  const spent = data.tally.lost.has(advance.item) || (advance.type !== "trait" && (piece?.level ?? 0) < 0);
  if (advance.levels > 0 && spent) refuse("SF.Develop.UndoLater", { name: item?.name ?? label });
  return item && piece ? { items: storing(piece), restore: storing(pieceOf(item)) } : nothing;
}

/** Deletes the Trait that an undone entry had bought. The ledger already counts it as gone. */
export async function tidyAdvance(actor: Actor.Implementation, key: string): Promise<void> {
  const advance = fortuneData(actor)?.ledger[key]?.advance;
  if (advance?.insteadOf) await actor.items.get(advance.item)?.delete();
}
