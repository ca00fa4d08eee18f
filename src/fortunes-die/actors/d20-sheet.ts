import { signOf } from "../../common/numbers";
import { actorActions, itemAt } from "../../ui/sheets/actor";
import type { ActorView, FortuneActorSheet } from "../../ui/sheets/sheets";
import type { Control } from "../../ui/view";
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
const how = (sheet: FortuneActorSheet, { shift }: Control) => ({
  dialog: shift !== sheet.expanded.has("ask"),
  opener: sheet,
});

export const d20View: ActorView = {
  template: "fortunes-die/actors/d20-sheet",
  accepts: ["attack"],
  isBlank: (actor) =>
    !actor.items.size && Object.values(d20Data(actor)?.abilities ?? {}).every(({ base }) => base === 0),
  context: d20Context,

  actions: {
    ...actorActions,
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
  },
};
