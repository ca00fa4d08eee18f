import { ownActor } from "../../foundry/guards";
import { cardOf } from "../../ledger/card-model";
import { diceLanded } from "../rolls/dice-landed";
import { attackWith, damageWith } from "../rolls/roll";
import { D20RollCard } from "../rolls/roll-card-model";
import { startCheck, type CheckOptions } from "../rolls/start-check";
import { actorAt } from "../../foundry/actors";
import { dealDamage } from "./damage";
import { targetedActors } from "./targets";

type Rolled = Promise<ChatMessage.Stored | null>;

/** Rolls to hit, against the user's target unless another or a Defense is given. With several targets, it asks which. */
export async function startAttack(
  actor: Actor.Implementation,
  attack: Item.Implementation | string,
  options: CheckOptions = {},
): Rolled {
  const isAimed = options.against !== undefined || options.dc != null;
  const targets = isAimed ? [] : targetedActors().filter((target) => target !== actor);
  return startCheck(actor, () => attackWith(actor, attack), {
    ...options,
    against: options.against ?? targets[0],
    dialog: options.dialog || targets.length > 1,
  });
}

export const useAttack = async (item: Item.Implementation, options?: CheckOptions): Rolled =>
  startAttack(ownActor(item.actor), item, options);

/** Rolls damage and, if it is against someone, deals it. */
export async function useDamage(item: Item.Implementation, options?: CheckOptions): Rolled {
  const actor = ownActor(item.actor);
  const message = await startCheck(actor, () => damageWith(actor, item), options);
  const card = cardOf(message, D20RollCard);
  const target = actorAt(card?.target?.uuid ?? "");
  if (!card || !target) return message;
  // A roll that a player keeps to themselves is not sent to the GM until they apply it.
  const { whisper } = card.parent;
  if (!target.isOwner && whisper.length && whisper.every((id) => id === game.user.id)) return message;
  if (target.isOwner) await diceLanded(card.parent);
  await dealDamage(card, target);
  return message;
}
