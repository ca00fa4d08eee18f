// What every actor sheet has, whichever game it is for: modes, folding, and a list of items to edit.
import { addItems, editField, raiseItem } from "../../foundry/edit";
import { mayActFor } from "../../foundry/guards";
import { refuse, t } from "../../foundry/text";
import { historyActions } from "../../ledger/history";
import { postItem } from "../cards/post-item";
import { confirm } from "../confirm";
import { openSheet } from "../open-sheet";
import type { Actions, Control } from "../view";
import { documentActions, documentContext } from "./document";
import type { FortuneActorSheet } from "./sheets";

export const actorContext = async (sheet: FortuneActorSheet) => ({
  ...(await documentContext(sheet)),
  editing: sheet.editing,
  /** Disables the controls that roll, spend or wound. */
  idle: !mayActFor(sheet.actor),
  expanded: Object.fromEntries([...sheet.expanded].map((key) => [key, true])),
});

/** The item of the row that a control is in. */
export const itemAt = ({ actor }: FortuneActorSheet, { data }: Control): Item.Implementation =>
  actor.items.get(data.itemId ?? "") ?? refuse("SF.Refusal.ItemGone");

export const actorActions: Actions<FortuneActorSheet> = {
  ...documentActions,
  ...historyActions,

  switchMode: (sheet) => (sheet.editMode = !sheet.editing),
  toggle: ({ expanded }, { value }) => expanded.delete(value) || expanded.add(value),

  addItem: ({ actor }, { data: { type = "" }, fields }) => addItems(actor, [{ type, name: fields.name }]),
  editItem: (sheet, control) => editField(itemAt(sheet, control), control.name, control.checked ?? control.value),
  raiseItem: (sheet, control) => raiseItem(itemAt(sheet, control)),
  postItem: (sheet, control) => postItem(itemAt(sheet, control)),

  openItem: (sheet, control) => openSheet(itemAt(sheet, control), sheet),

  async deleteItem(sheet, control) {
    const item = itemAt(sheet, control);
    const question = t("SF.Sheet.DeleteQuestion", { name: item.name });
    if (await confirm("SF.Sheet.DeleteTitle", question, sheet)) await item.delete();
  },
};
