import { confirmDeath, endEffect } from "../../actions/fortunes-die/afflict";
import { addAttack, setBase, setDamageDice, setHitDice } from "../../actions/fortunes-die/build";
import { readAbility } from "../../actions/fortunes-die/guards";
import { adjustHitPoints, healHitPoints, loseHitPoints } from "../../actions/fortunes-die/hit-points";
import { raiseAbility } from "../../actions/fortunes-die/level";
import { d20Data } from "../../models/fortunes-die/actor";
import { signOf } from "../../rules/numbers";
import { askAfflict, askRestore } from "../fortunes-die/afflict-dialog";
import { askConvert, askLevelUp } from "../fortunes-die/build-dialogs";
import { askRest } from "../fortunes-die/rest-dialog";
import { rollAbility, rollAttack, rollInitiative, rollSave } from "../fortunes-die/rolls";
import { d20Context } from "../fortunes-die/sheet-context";
import { useAttack, useDamage } from "../fortunes-die/use-attack";
import type { Control } from "../view";
import { actorActions, itemAt } from "./actor";
import type { ActorView, FortuneActorSheet } from "./sheets";

/** A click rolls at once. The sheet's switch asks first, and Shift does the opposite of the switch. */
const how = (sheet: FortuneActorSheet, { shift }: Control) => ({
  dialog: shift !== sheet.unfolded.has("ask"),
  opener: sheet,
});

export const view: ActorView = {
  template: "sheets/d20",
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
