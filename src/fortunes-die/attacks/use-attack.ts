import { ownActor } from "../../foundry/guards";
import { attackWith, damageWith } from "../rolls/roll";
import { startCheck, type CheckOptions } from "../rolls/start-check";

type Rolled = Promise<ChatMessage.Stored | null>;

/** Rolls to hit with an attack item. Its card offers the damage roll. */
export async function useAttack(item: Item.Implementation, options?: CheckOptions): Rolled {
  const actor = ownActor(item.actor);
  return startCheck(actor, () => attackWith(actor, item), options);
}

export async function useDamage(item: Item.Implementation, options?: CheckOptions): Rolled {
  const actor = ownActor(item.actor);
  return startCheck(actor, () => damageWith(actor, item), options);
}
