export { afflict, confirmDeath, endEffect } from "../actions/fortunes-die/afflict";
export { convertStatBlock } from "../actions/fortunes-die/build";
export { healHitPoints, loseHitPoints } from "../actions/fortunes-die/hit-points";
export { levelUp, raiseAbility } from "../actions/fortunes-die/level";
export { rest, restore, restParty } from "../actions/fortunes-die/recover";
export { rollAbility, rollAttack, rollDamage, rollInitiative, rollSave } from "../ui/fortunes-die/rolls";
