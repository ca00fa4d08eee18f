import { plainSigns, signOf } from "../../common/numbers";
import { parseInteger, shortText } from "../../foundry/text";
import { ownD20 } from "../actors/guards";

import { MAX_AMOUNT } from "../rules/ability";

import { readAmount, rollAmount } from "./amount";
import { makeChange, notifyNoChange, type Changed } from "./change";

export async function loseHitPoints(actor: Actor.Implementation, amount: unknown, name: unknown = ""): Changed {
  ownD20(actor);
  return makeChange(actor, { reason: "d20Hurt", label: shortText(name) }, await rollAmount(readAmount(amount)));
}

export async function healHitPoints(actor: Actor.Implementation, amount: unknown, name: unknown = ""): Changed {
  const { dead, wounds } = ownD20(actor).tally;
  const formula = readAmount(amount);
  const label = shortText(name);
  if (dead || !wounds) return notifyNoChange(dead ? "SF.D20.Notice.Dead" : "SF.D20.Notice.Unhurt", actor);
  return makeChange(actor, { reason: "d20Heal", label }, await rollAmount(formula));
}

/** Sets hit points from the sheet or a token bar, to a number or by one. */
export async function adjustHitPoints(actor: Actor.Implementation, given: unknown, isDelta: boolean): Changed {
  const { hp } = ownD20(actor);
  const number = parseInteger(given, "SF.Term.d20HitPoints.name", -MAX_AMOUNT, MAX_AMOUNT);
  const change = isDelta ? number : number - hp.value;
  if (!change) return null;
  return change < 0 ? loseHitPoints(actor, -change) : healHitPoints(actor, change);
}

/**
 * What is typed over the total. A sign makes it a change, except that at 0 hit points or fewer, where the total has a
 * minus sign itself, "-5" is the new total. So is "=-5" at any time, as on a token's bar.
 */
export function typeHitPoints(actor: Actor.Implementation, typed: string): Changed {
  const sign = signOf(typed);
  const isChange = sign === "+" || (sign === "-" && ownD20(actor).hp.value > 0);
  return adjustHitPoints(actor, typed.replace(/^\s*=/, ""), isChange);
}

/** What is typed in the amount box. The button that was pressed decides; with Enter, "+" heals and all else hurts. */
export function applyTypedAmount(actor: Actor.Implementation, typed: string, button?: string): Changed {
  const text = plainSigns(typed);
  const heals = button ? button === "heal" : text.startsWith("+");
  return (heals ? healHitPoints : loseHitPoints)(actor, text.replace(/^[+-]/, ""));
}
