import { refuse } from "../../foundry/text";
import type { D20Data } from "../actors/actor-model";
import { ownD20, readAbility } from "../actors/guards";
import { bonusPoints, type Ability } from "../rules/ability";
import { MAX_HIT_DICE } from "../rules/stats";
import type { Tally } from "../rules/tally";
import { nameOf } from "../words";
import { readAmount, rollAmount } from "./amount";
import { makeChange, requireLiving, type Changed } from "./change";

export const nextLevelGivesPoint = ({ stats: { level } }: D20Data): boolean =>
  bonusPoints(level + 1) > bonusPoints(level);

function readRaisable(data: D20Data, given: unknown): Ability {
  const ability = readAbility(given);
  if (data.stats.scores[ability].base !== null) return ability;
  return refuse("SF.D20.Notice.NonAbility", { name: data.parent.name, ability: nameOf(ability) });
}

export interface LevelUp {
  /** The new Hit Die's result, or a formula for it. By default the actor's Hit Die is rolled. */
  hitDie?: unknown;
  /** Where the level's bonus point goes, if it brings one. Left out, the point waits on the sheet. */
  ability?: unknown;
}

export async function levelUp(actor: Actor.Implementation, given: LevelUp = {}): Changed {
  const data = ownD20(actor);
  const formula = readAmount(given.hitDie ?? `1d${data.hitDie}`);
  if (data.stats.level >= MAX_HIT_DICE) refuse("SF.D20.Refusal.HitDice", { max: MAX_HIT_DICE });
  if (given.ability && !nextLevelGivesPoint(data)) refuse("SF.D20.Refusal.NoPoint", { name: actor.name });
  const ability = given.ability ? readRaisable(data, given.ability) : "";
  const gained = data.tally.hitDice.length;
  const check = (state: Tally) => {
    requireLiving(actor, state);
    // Its player and the GM may both press the button for the same level.
    if (state.hitDice.length !== gained) refuse("SF.D20.Refusal.Levelled", { name: actor.name });
  };
  return makeChange(
    actor,
    { reason: "d20Level", ability },
    { ...(await rollAmount(formula)), check, cause: `level ${gained}` },
  );
}

/** Spends an ability bonus point that was left waiting. */
export async function raiseAbility(actor: Actor.Implementation, given: unknown): Changed {
  const ability = readRaisable(ownD20(actor), given);
  const check = ({ points }: Tally) => points || refuse("SF.D20.Refusal.NoPoint", { name: actor.name });
  return makeChange(actor, { reason: "d20Point", ability }, { check });
}
