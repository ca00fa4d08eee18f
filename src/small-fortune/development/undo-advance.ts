import { refuse } from "../../foundry/text";
import type { ItemChanges } from "../../ledger/ledger-model";
import { activeEntries } from "../../ledger/rules/entries";
import type { FortuneActorData } from "../actors/actor-model";
import { afterAdvance } from "../rules/development/development";
import { itemSourceOf } from "./item-sources";

/** What undoing an entry does to the actor's items. It refuses where later advances rest on that entry. */
export function undoAdvance({ parent, ledger, tally }: FortuneActorData, key: string): ItemChanges {
  const entry = ledger[key];
  if (!entry) return {};
  const later = activeEntries(ledger).filter(({ advance, seq }) => advance && seq > entry.seq);
  if (entry.reason === "creation" && later.some(({ reason }) => reason !== "levelSet")) refuse("SF.Creation.UndoSpent");
  const { advance, label } = entry;
  if (!advance) return {};
  const item = parent.items.get(advance.item);
  const source = item && itemSourceOf(item);
  // Only the latest can go, or two people who undo different levels at once would both store the same level.
  const isLatest = !later.some((other) => other.advance?.item === advance.item);
  // Lost Stuff has been paid back already, and Stuff that was given away took its level along.
  const isGone = advance.levels > 0 && tally.lost.has(advance.item);
  if (!isLatest || isGone) refuse("SF.Develop.UndoLater", { name: item?.name ?? label });
  if (advance.insteadOf) return { delete: item ? [advance.item] : [] };
  const system =
    advance.type === "trait"
      ? {}
      : afterAdvance(source ?? { type: advance.type, name: label, specialties: [] }, advance, -1);
  if (item) return { update: advance.type === "trait" ? [] : [{ _id: advance.item, system }] };
  // What was traded in and then deleted comes back.
  return { create: entry.reason === "traded" ? [{ _id: advance.item, type: advance.type, name: label, system }] : [] };
}
