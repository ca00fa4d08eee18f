import { parseInteger, refuse, shortText } from "../../foundry/text";
import { ownD20 } from "../actors/guards";
import type { D20RollCard } from "../rolls/roll-card-model";
import { MAX_AMOUNT } from "../rules/ability";
import type { Tally } from "../rules/tally";
import { readAmount, rollAmount } from "./amount";
import { makeChange, notifyNoChange, type Changed } from "./change";

export async function loseHitPoints(actor: Actor.Implementation, amount: unknown, name: unknown = ""): Changed {
  ownD20(actor);
  return makeChange(actor, { reason: "d20Hurt", label: shortText(name) }, await rollAmount(readAmount(amount)));
}

export async function healHitPoints(actor: Actor.Implementation, amount: unknown, name: unknown = ""): Changed {
  const { dead, wounds } = ownD20(actor).tally;
  const [formula, label] = [readAmount(amount), shortText(name)];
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

/** Takes the total of a damage card off an actor's hit points, once. A hidden roll's total stays hidden. */
export async function takeDamage(actor: Actor.Implementation, card: D20RollCard): Changed {
  const { whisper, blind, isContentVisible } = card.parent;
  if (!isContentVisible) refuse("SF.Refusal.Unseen");
  const origin = card.key();
  const check = ({ answered }: Tally) => answered.has(origin) && refuse("SF.D20.Refusal.Taken", { name: actor.name });
  const audience = whisper.length ? { whisper: whisper.map(String), blind } : undefined;
  return makeChange(actor, { reason: "d20Hurt", label: card.name, amount: card.total, origin }, { check, audience });
}
