// The rolls of a d20 actor, for its sheet and for macros.
import { ownD20, readAbility, readCode } from "../../actions/fortunes-die/guards";
import { attackWith, type NamedCheck } from "../../actions/fortunes-die/roll";
import { findItem, type ItemRef } from "../../actions/guards";
import type { D20Data } from "../../models/fortunes-die/actor";
import { abilityCheck, initiativeCheck, saveCheck } from "../../rules/fortunes-die/checks";
import { ATTACKS, SAVES, type Save } from "../../rules/fortunes-die/stats";
import { startCheck, type CheckOptions } from "./start-check";
import { useAttack, useDamage } from "./use-attack";

type Roller = Actor.Implementation;

const start = (actor: Roller, plan: (data: D20Data) => NamedCheck, options?: CheckOptions) =>
  startCheck(actor, () => plan(ownD20(actor)), options);

export const rollAbility = (actor: Roller, ability: unknown, options?: CheckOptions) =>
  start(actor, ({ stats }) => abilityCheck(stats, readAbility(ability)), options);

export const rollSave = (actor: Roller, save: unknown, options?: CheckOptions) =>
  start(
    actor,
    (data) => saveCheck(data, data.stats, readCode(save, Object.keys(SAVES) as Save[], "SF.D20.Name")),
    options,
  );

/** `attack` is an attack item, as any macro may name one, or a bare "melee", "thrown", "ranged" or "touch". */
export const rollAttack = (actor: Roller, attack: ItemRef, options?: CheckOptions) =>
  typeof attack === "string" && Object.hasOwn(ATTACKS, attack)
    ? start(actor, () => attackWith(actor, attack), options)
    : useAttack(findItem(ownD20(actor).parent, "attack", attack), options);

export const rollDamage = (actor: Roller, attack: ItemRef, options?: CheckOptions) =>
  useDamage(findItem(ownD20(actor).parent, "attack", attack), options);

/** Rolls into the tracker if the actor is waiting there for its initiative, and otherwise to a card. */
export async function rollInitiative(actor: Roller, options?: CheckOptions): Promise<unknown> {
  const { combat } = game;
  const waiting = combat?.getCombatantsByActor(ownD20(actor).parent).filter(({ initiative }) => initiative === null);
  if (combat && waiting?.length) return combat.rollInitiative(waiting.flatMap(({ id }) => id ?? []));
  return start(actor, ({ stats }) => initiativeCheck(stats), options);
}
