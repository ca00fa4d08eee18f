import { signOf } from "../../common/numbers";
import { handlers, part, type RenderOptions } from "../../ui/application";
import { ActorSheetBase, itemAt } from "../../ui/sheets/actor-sheet";
import type { Actions, Control } from "../../ui/view";
import { useAttack, useDamage } from "../attacks/use-attack";
import { confirmDeath, endEffect } from "../changes/afflict";
import { askAfflict, askRestore } from "../changes/afflict-dialog";
import { adjustHitPoints, healHitPoints, loseHitPoints } from "../changes/hit-points";
import { raiseAbility } from "../changes/level";
import { askRest } from "../changes/rest-dialog";
import { rollAbility, rollAttack, rollInitiative, rollSave } from "../rolls/rolls";
import { d20Data } from "./actor-model";
import { addAttack, setBase, setDamageDice, setHitDice } from "./build";
import { askConvert, askLevelUp } from "./build-dialogs";
import { readAbility } from "./guards";
import { d20Context } from "./sheet-context";

/** A click rolls at once. The sheet's switch asks first, and Shift does the opposite of the switch. */
const how = (sheet: ActorSheetBase, { shift }: Control) => ({
  dialog: shift !== sheet.expanded.has("ask"),
  opener: sheet,
});

const actions: Actions<ActorSheetBase> = {
  rollAbility: (sheet, control) => rollAbility(sheet.actor, control.data.ability, how(sheet, control)),
  rollSave: (sheet, control) => rollSave(sheet.actor, control.value, how(sheet, control)),
  rollBare: (sheet, control) => rollAttack(sheet.actor, control.value, how(sheet, control)),
  rollInitiative: (sheet, control) => rollInitiative(sheet.actor, how(sheet, control)),
  useAttack: (sheet, control) => useAttack(itemAt(sheet, control), how(sheet, control)),
  useDamage: (sheet, control) => useDamage(itemAt(sheet, control), how(sheet, control)),

  setHitPoints: ({ actor }, { value }) => adjustHitPoints(actor, value, !!signOf(value)),
  hurt: ({ actor }, { fields }) => loseHitPoints(actor, fields.amount),
  heal: ({ actor }, { fields }) => healHitPoints(actor, fields.amount),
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
