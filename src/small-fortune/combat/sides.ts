// The two sides of a fight as plain numbers.
import { NpcData } from "../actors/npc-model";
import { burnOf } from "../rules/combat/exchange";
import { planRoll } from "../rules/rolls/plan";
import { declarationsOf, usualIntent } from "./declare/declarations";
import { boardOf } from "./engage";
import { rollerOf, type Fighter } from "./fighter";

function numbersOf(fighter: Fighter) {
  const { name, quitsAt, track, burn, wounds, data } = fighter;
  const roller = rollerOf(fighter);
  const [coming] = declarationsOf(fighter).declarations;
  const choice = { ...(coming ?? usualIntent(fighter)).choice, spend: [] };
  const { pool } = planRoll(roller, choice, coming?.side.modifiers);
  const drama = data instanceof NpcData && data.spendsDrama === "never" ? 0 : roller.drama;
  return { name, dice: pool, quitsAt, burn: burnOf(burn), track, drama, marked: wounds };
}

type Contender = ReturnType<typeof numbersOf>;

/** The party and its opponents, as far as they are still fighting. */
export function rehearsalSides(combat: Combat.Implementation): [Contender[], Contender[]] {
  const able = [...boardOf(combat).fighters.values()].filter(({ out, rank }) => !out && rank === null);
  return [able.filter(({ friend }) => friend).map(numbersOf), able.filter(({ friend }) => !friend).map(numbersOf)];
}
