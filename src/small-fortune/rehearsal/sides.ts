// The two sides of a fight as plain numbers.
import { NpcData } from "../actors/npc-model";
import { burnOf } from "../rules/combat/exchange";
import { planRoll } from "../rules/rolls/plan";
import { declarationsOf, hasKnownSkill, usualIntent } from "../combat/declare/declarations";
import { boardOf } from "../combat/engage";
import { rollerOf, type Fighter } from "../combat/fighter";

function numbersOf(fighter: Fighter) {
  const { name, quitsAt, track, burn, wounds, data } = fighter;
  const roller = rollerOf(fighter);
  const [coming] = declarationsOf(fighter).declarations;
  // Unskilled would make every new party look doomed.
  const lacksSkill = fighter.player && !hasKnownSkill(fighter);
  const [assumed] = roller.rollItems
    .filter(({ type }) => lacksSkill && type === "skill")
    .sort((a, b) => b.level - a.level);
  const choice = { ...(coming ?? usualIntent(fighter)).choice, spend: [], ...(assumed && { skill: assumed.id }) };
  const { pool } = planRoll(roller, choice, coming?.side.modifiers);
  const drama = data instanceof NpcData && data.spendsDrama === "never" ? 0 : roller.drama;
  return { name, dice: pool, quitsAt, burn: burnOf(burn), track, drama, marked: wounds, assumedSkill: assumed?.name };
}

export type Contender = ReturnType<typeof numbersOf>;

/** The party and its opponents, as far as they are still fighting. */
export function rehearsalSides(combat: Combat.Implementation): [Contender[], Contender[]] {
  const able = [...boardOf(combat).fighters.values()].filter(({ out, rank }) => !out && rank === null);
  return [able.filter(({ friend }) => friend).map(numbersOf), able.filter(({ friend }) => !friend).map(numbersOf)];
}
