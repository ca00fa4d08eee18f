// The two sides of a fight as plain numbers.
import { NpcData } from "../actors/npc-model";
import { burnOf } from "../rules/combat/exchange";
import { CRITICAL } from "../rules/damage";
import { planRoll } from "../rules/rolls/plan";
import type { Fighter } from "./board";
import { usualIntent } from "./declarations";
import { boardOf } from "./engage";

function numbersOf(fighter: Fighter) {
  const { name, data } = fighter;
  const { choice, burn } = usualIntent(fighter);
  return {
    name,
    dice: data ? planRoll(data.roller(), choice).pool : 0,
    quitsAt: data instanceof NpcData ? data.quitsAt : CRITICAL,
    burn: burnOf(burn),
    track: data?.trackOf("") ?? "standard",
    drama: data?.drama.value ?? 0,
  };
}

type Numbers = ReturnType<typeof numbersOf>;

/** The party and its opponents, as far as they are still fighting. */
export function rehearsalSides(combat: Combat.Implementation): [Numbers[], Numbers[]] {
  const able = [...boardOf(combat).fighters.values()].filter(({ out, rank }) => !out && rank === null);
  return [able.filter(({ player }) => player).map(numbersOf), able.filter(({ player }) => !player).map(numbersOf)];
}
