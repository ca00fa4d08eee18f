import { withCheckedOptions } from "../foundry/api-options";
import { onDemand } from "../ui/on-demand";
import * as afflicting from "./changes/afflict";
import * as levelling from "./changes/level";
import * as recovering from "./changes/recover";
import * as requesting from "./requests/request";
import * as rolls from "./rolls/rolls";

export { confirmDeath, endEffect } from "./changes/afflict";
export { healHitPoints, loseHitPoints } from "./changes/hit-points";
export { raiseAbility } from "./changes/level";

export const exportD20 = async (actor: unknown) =>
  (await onDemand(import("./actors/export-and-print"))).exportD20(actor);

export const convertStatBlock = async (actor: Actor.Implementation, pasted: unknown) =>
  (await onDemand(import("./actors/convert"))).convertStatBlock(actor, pasted);

const CHECK = "bonus dc visibility dialog";

export const rollAbility = withCheckedOptions(rolls.rollAbility, 2, CHECK);
export const rollSave = withCheckedOptions(rolls.rollSave, 2, CHECK);
export const rollD20Skill = withCheckedOptions(rolls.rollSkill, 2, CHECK);
export const rollAttack = withCheckedOptions(rolls.rollAttack, 2, `${CHECK} against unaware`);
export const rollDamage = withCheckedOptions(rolls.rollDamage, 2, `${CHECK} against`);
export const rollInitiative = withCheckedOptions(rolls.rollInitiative, 1, CHECK);
export const requestD20Roll = withCheckedOptions(
  requesting.requestD20Roll,
  0,
  "actors save ability skill dc showDC onFailure note visibility need",
);
export const afflict = withCheckedOptions(afflicting.afflict, 1, "ability amount kind name halve");
export const levelUp = withCheckedOptions(levelling.levelUp, 1, "hitDie ability");
export const rest = withCheckedOptions(recovering.rest, 1, "days bed");
export const restParty = withCheckedOptions(recovering.restParty, 0, "days bed");
export const restore = withCheckedOptions(recovering.restore, 1, "ability amount lesser");
