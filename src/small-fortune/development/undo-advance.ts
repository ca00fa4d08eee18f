import { isLost } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import type { ItemChanges } from "../../ledger/ledger-model";
import { activeEntries } from "../../ledger/rules/entries";
import { afterAdvance } from "../rules/development/development";
import type { FortuneLedger } from "../rules/record/entry";
import { itemSourceOf } from "./item-sources";

/** What undoing an entry does to the actor's items. It refuses where later advances rest on that entry. */
export function undoAdvance(
  { parent, ledger }: { parent: Actor.Implementation; ledger: FortuneLedger },
  key: string,
): ItemChanges {
  const entry = ledger[key];
  if (!entry) return {};
  const later = activeEntries(ledger).filter(({ advance, seq }) => advance && seq > entry.seq);
  if (entry.reason === "creation" && later.length) refuse("SF.Creation.UndoSpent");
  const { advance, label } = entry;
  if (!advance) return {};
  const item = parent.items.get(advance.item);
  const source = item && itemSourceOf(item);
  // Its price has been paid back once already.
  if (advance.levels > 0 && item && (isLost(item) || source?.level === 0))
    refuse("SF.Develop.UndoLater", { name: item.name });
  if (advance.insteadOf) return { delete: item ? [advance.item] : [] };
  const system =
    advance.type === "trait"
      ? {}
      : afterAdvance(source ?? { type: advance.type, name: label, specialties: [] }, advance, -1);
  if (item) return { update: advance.type === "trait" ? [] : [{ _id: advance.item, system }] };
  // What was traded in and then deleted comes back.
  return { create: advance.levels < 0 ? [{ _id: advance.item, type: advance.type, name: label, system }] : [] };
}
