import { sharedWaitingActions } from "../../ui/waiting-rows";
import { handlers, part, type RenderOptions } from "../../ui/application";
import { ActorSheetBase, itemAt } from "../../ui/sheets/actor-sheet";
import type { Actions, Control } from "../../ui/view";
import { useAttack, useDamage } from "../attacks/use-attack";
import { confirmDeath, endEffect } from "../changes/afflict";
import { askAfflict, askRestore } from "../changes/afflict-dialog";
import { applyTypedAmount, typeHitPoints } from "../changes/hit-points";
import { raiseAbility } from "../changes/level";
import { askRest } from "../changes/rest-dialog";
import { rollAbility, rollAttack, rollInitiative, rollSave } from "../rolls/rolls";
import { d20Data } from "./actor-model";
import { addAttack, setBase, setDamageDice, setHitDice } from "./build";
import { askConvert, askLevelUp } from "./build-dialogs";
import { readAbility } from "./guards";
import { d20Context } from "./sheet-context";

/** A click rolls at once. The sheet's switch asks first, and Shift does the opposite of the switch. */
const rollOptions = (sheet: ActorSheetBase, { shift }: Control) => ({
  dialog: shift !== sheet.expanded.has("ask"),
  opener: sheet,
});

const actions: Actions<ActorSheetBase> = {
  rollAbility: (sheet, control) => rollAbility(sheet.actor, control.data.ability, rollOptions(sheet, control)),
  rollSave: (sheet, control) => rollSave(sheet.actor, control.value, rollOptions(sheet, control)),
  rollBare: (sheet, control) => rollAttack(sheet.actor, control.value, rollOptions(sheet, control)),
  rollInitiative: (sheet, control) => rollInitiative(sheet.actor, rollOptions(sheet, control)),
  useAttack: (sheet, control) => useAttack(itemAt(sheet, control), rollOptions(sheet, control)),
  useDamage: (sheet, control) => useDamage(itemAt(sheet, control), rollOptions(sheet, control)),

  ...sharedWaitingActions,
  setHitPoints: ({ actor }, { value }) => typeHitPoints(actor, value),
  applyAmount: ({ actor }, { fields, data }) => applyTypedAmount(actor, fields.amount ?? "", data.button),
  afflict: (sheet, { data }) => askAfflict(sheet.actor, readAbility(data.ability), sheet),
  endEffect: ({ actor }, { value }) => endEffect(actor, value),
  confirmDeath: ({ actor }) => confirmDeath(actor),
  rest: (sheet) => askRest(sheet.actor, sheet),
  restore: (sheet) => askRestore(sheet.actor, sheet),
  levelUp: (sheet) => askLevelUp(sheet.actor, sheet),
  raise: ({ actor }, { data }) => raiseAbility(actor, data.ability),

  setBase: ({ actor }, { data, value }) => setBase(actor, readAbility(data.ability), value),
  setHitDice: ({ actor }, { value }) => setHitDice(actor, value),
  addItem: ({ actor }, { fields }) => addAttack(actor, fields.name ?? ""),
  setDamageDice: (sheet, control) => setDamageDice(itemAt(sheet, control), control.value),
  convert: (sheet) => askConvert(sheet.actor, sheet),
};

export class D20Sheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = { window: { contentClasses: ["sf-d20"] }, actions: handlers(actions) };

  static override PARTS = {
    header: part("fortunes-die/actors/d20-header"),
    strips: part("fortunes-die/actors/d20-strips"),
    body: part("fortunes-die/actors/d20-body"),
    footer: part("fortunes-die/actors/d20-footer"),
  };

  protected override readonly itemTypes = ["attack"];

  protected override get isUnfinished(): boolean {
    const { actor } = this;
    return !actor.items.size && Object.values(d20Data(actor)?.abilities ?? {}).every(({ base }) => base === 0);
  }

  protected override async _prepareContext(options: RenderOptions) {
    return { ...(await super._prepareContext(options)), ...d20Context(this) };
  }
}
