// The Active Effects of an actor or an item: the context and actions of the `sf-active-effects` partial.
import type { Editable } from "../../foundry/edit";
import { refuse, t } from "../../foundry/text";
import { confirm } from "../confirm";
import { openSheet } from "../open-sheet";
import type { Actions, Control } from "../view";

type Effect = ActiveEffect.Implementation;

interface Sheet {
  document: Editable;
  isEditable: boolean;
}

/** An actor's list includes the effects that its items pass on. */
const effectsOf = (document: Editable): Effect[] =>
  document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;

/** Null when there is nothing to show: an empty list appears only where things are being edited. */
export function effectsContext(sheet: Sheet & { editing?: boolean }) {
  const { document, isEditable, editing = isEditable } = sheet;
  const rows = effectsOf(document).map(({ id, uuid, name, parent, disabled, active }) => ({
    id,
    uuid,
    name,
    from: parent === document ? "" : parent?.name,
    on: !disabled,
    active,
  }));
  return !document.limited && (rows.length || editing) ? { rows } : null;
}

const effectAt = ({ document }: Sheet, { data }: Control): Effect =>
  effectsOf(document).find(({ uuid }) => uuid === data.key) ?? refuse("SF.ActiveEffect.Gone");

const create = (parent: Editable, data: ActiveEffect.CreateData) =>
  ActiveEffect.implementation.create(data, { parent });

/** Copies a dropped effect onto an item. */
export async function dropEffect(item: Item.Implementation, uuid: string): Promise<void> {
  const effect: unknown = await fromUuid(uuid);
  if (effect instanceof ActiveEffect && effect.parent !== item) await create(item, { ...effect.toObject(), _id: null });
}

export const effectActions: Actions<Sheet> = {
  async addEffect(sheet) {
    const { document } = sheet;
    const name = document instanceof Item ? document.name : t("SF.ActiveEffect.New");
    const effect = await create(document, { name, img: "icons/svg/aura.svg" });
    if (effect) await openSheet(effect, sheet);
  },

  openEffect: (sheet, control) => openSheet(effectAt(sheet, control), sheet),
  switchEffect: (sheet, control) => effectAt(sheet, control).update({ disabled: !control.checked }),

  async deleteEffect(sheet, control) {
    const effect = effectAt(sheet, control);
    const question = t("SF.Sheet.DeleteQuestion", { name: effect.name });
    if (await confirm("SF.ActiveEffect.DeleteTitle", question, sheet)) await effect.delete();
  },
};
