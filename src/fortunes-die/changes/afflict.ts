import { comparable } from "../../common/words";
import type { Audience } from "../../foundry/audience";
import { requireGM } from "../../foundry/guards";
import { refuse, shortText } from "../../foundry/text";
import { ownD20, readAbility, readCode } from "../actors/guards";
import { ABILITIES } from "../rules/ability";
import type { Tally } from "../rules/tally";
import { nameOf } from "../words";
import { readAmount, rollAmount } from "./amount";
import { makeChange, notifyNoChange, requireLiving, type Changed } from "./change";

/** Each kind of affliction, with the reason that its ledger entry carries. */
export const AFFLICTIONS = {
  damage: "d20Damage",
  drain: "d20Drain",
  reduction: "d20Reduction",
  bonus: "d20Bonus",
} as const;
export type AfflictionKind = keyof typeof AFFLICTIONS;
export const AFFLICTION_KINDS = Object.keys(AFFLICTIONS) as AfflictionKind[];

export interface Affliction {
  ability?: unknown;
  /** A number or a formula. */
  amount?: unknown;
  kind?: unknown;
  /** What caused it: a poison, a spell. */
  name?: unknown;
  /** For an amount listed for 3.5 or Pathfinder scores. */
  halve?: boolean;
}

export const readAffliction = (given: Affliction) => ({
  ability: readAbility(given.ability),
  kind: readCode(given.kind ?? "damage", AFFLICTION_KINDS, "SF.D20.Kind"),
  amount: readAmount(given.amount).text,
  halve: !!given.halve,
});

/** Deals ability damage or drain, or starts a temporary change. `origin` is the id of the request that it comes from. */
export async function afflict(
  actor: Actor.Implementation,
  given: Affliction = {},
  { origin = "", audience }: { origin?: string; audience?: Audience } = {},
): Changed {
  const { scores } = ownD20(actor).stats;
  const { ability, kind, amount, halve } = readAffliction(given);
  const label = shortText(given.name ?? "");
  if (scores[ability].base === null) {
    return notifyNoChange("SF.D20.Notice.NonAbility", actor, { ability: nameOf(ability) });
  }
  const rolled = await rollAmount(readAmount(amount), halve);
  return makeChange(
    actor,
    { reason: AFFLICTIONS[kind], label, ability, origin },
    { ...rolled, audience, cause: origin },
  );
}

/** Ends a temporary change, given by its key or its name. */
export async function endEffect(actor: Actor.Implementation, effect: unknown): Changed {
  const { abilities } = ownD20(actor).tally;
  const all = ABILITIES.flatMap((ability) => abilities[ability].temporary.map((change) => ({ ...change, ability })));
  const wanted = comparable(String(effect));
  const gone = () => refuse("SF.D20.Refusal.NoEffect", { name: actor.name });
  const { key, name, ability } =
    all.find((change) => change.key === effect) ??
    all.find((change) => wanted && comparable(change.name) === wanted) ??
    gone();
  return makeChange(
    actor,
    { reason: "d20End", label: name, ability, origin: key },
    { check: (state) => state.abilities[ability].temporary.some((change) => change.key === key) || gone() },
  );
}

/** The GM confirms the death of a creature that is down or has a CRIPPLED Constitution. It stays until it is undone. */
export async function confirmDeath(actor: Actor.Implementation): Changed {
  requireGM();
  const { hp, stats } = ownD20(actor);
  const { crippled } = stats.scores.con;
  if (!crippled && hp.value > 0) refuse("SF.D20.Refusal.NotDying", { name: actor.name });
  const check = (state: Tally) => requireLiving(actor, state);
  return makeChange(actor, { reason: "d20Death", amount: crippled ? 0 : hp.max }, { check, cause: "death" });
}
