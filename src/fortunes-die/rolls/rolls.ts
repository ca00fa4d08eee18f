// The rolls of a d20 actor, for its sheet and for macros.
import { findItem, type ItemRef } from "../../foundry/items";
import { cardOf } from "../../ledger/card-model";
import type { D20Data } from "../actors/actor-model";
import { ownD20, readAbility, readCode } from "../actors/guards";

import { refuse } from "../../foundry/text";
import { skillData } from "../items/skill-model";
import { startAttack, useDamage } from "../attacks/use-attack";
import { abilityCheck, initiativeCheck, saveCheck, skillCheck } from "../rules/checks";
import { ATTACKS, SAVE_NAMES } from "../rules/stats";
import type { NamedCheck } from "./roll";
import { D20RollCard } from "./roll-card-model";
import { startCheck, type CheckOptions } from "./start-check";

type Roller = Actor.Implementation;

const start = (actor: Roller, plan: (data: D20Data) => NamedCheck, options?: CheckOptions) =>
  startCheck(actor, () => plan(ownD20(actor)), options);

export const rollAbility = (actor: Roller, ability: unknown, options?: CheckOptions) =>
  start(actor, ({ stats }) => abilityCheck(stats, readAbility(ability)), options);

export const rollSave = (actor: Roller, save: unknown, options?: CheckOptions) =>
  start(actor, (data) => saveCheck(data, data.stats, readCode(save, SAVE_NAMES, "SF.D20.Name")), options);

export function skillRoll({ parent, stats }: D20Data, skill: ItemRef): NamedCheck {
  const item = findItem(parent, "d20Skill", skill);
  const { ability, ranks } = skillData(item) ?? refuse("SF.Refusal.ItemGone");
  return { ...skillCheck(stats, ability, ranks), name: item.name };
}

export const rollSkill = (actor: Roller, skill: ItemRef, options?: CheckOptions) =>
  start(actor, (data) => skillRoll(data, skill), options);

/** `attack` is an attack item, as any macro may name one, or a bare "melee", "thrown", "ranged" or "touch". */
export function rollAttack(actor: Roller, attack: ItemRef, options?: CheckOptions) {
  const isBare = typeof attack === "string" && Object.hasOwn(ATTACKS, attack);
  return startAttack(actor, isBare ? attack : findItem(ownD20(actor).parent, "attack", attack), options);
}

export const rollDamage = (actor: Roller, attack: ItemRef, options?: CheckOptions) =>
  useDamage(findItem(ownD20(actor).parent, "attack", attack), options);

/** Rolls initiative. If the actor is waiting for one in the tracker, the total goes there too. */
export async function rollInitiative(actor: Roller, options?: CheckOptions): Promise<ChatMessage.Stored | null> {
  const waiting = () =>
    game.combat?.getCombatantsByActor(ownD20(actor).parent).filter(({ initiative }) => initiative === null) ?? [];
  // As in core, a hidden combatant's initiative is a private roll.
  const visibility = waiting().some(({ hidden }) => hidden) ? "gm" : undefined;
  const message = await start(actor, ({ stats }) => initiativeCheck(stats), { visibility, ...options });
  const initiative = cardOf(message, D20RollCard)?.total;
  if (message) await Promise.all(waiting().map((combatant) => combatant.update({ initiative })));
  return message;
}
