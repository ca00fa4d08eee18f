import * as afflicting from "../actions/fortunes-die/afflict";
import * as levelling from "../actions/fortunes-die/level";
import * as recovering from "../actions/fortunes-die/recover";
import * as rolls from "../ui/fortunes-die/rolls";
import { checked } from "./options";

export { confirmDeath, endEffect } from "../actions/fortunes-die/afflict";
export { convertStatBlock } from "../actions/fortunes-die/build";
export { healHitPoints, loseHitPoints } from "../actions/fortunes-die/hit-points";
export { raiseAbility } from "../actions/fortunes-die/level";

const CHECK = "bonus dc visibility dialog";

export const rollAbility = checked(rolls.rollAbility, 2, CHECK);
export const rollSave = checked(rolls.rollSave, 2, CHECK);
export const rollAttack = checked(rolls.rollAttack, 2, CHECK);
export const rollDamage = checked(rolls.rollDamage, 2, CHECK);
export const rollInitiative = checked(rolls.rollInitiative, 1, CHECK);
export const afflict = checked(afflicting.afflict, 1, "ability amount kind name halve");
export const levelUp = checked(levelling.levelUp, 1, "hitDie ability");
export const rest = checked(recovering.rest, 1, "days bed");
export const restParty = checked(recovering.restParty, 0, "days bed");
export const restore = checked(recovering.restore, 1, "ability amount lesser");
