import { ownActor } from "../../foundry/guards";
import { postItem } from "../../ui/cards/post-item";
import { useAttack } from "../attacks/use-attack";
import { rollSkill } from "../rolls/rolls";
import type { CheckOptions } from "../rolls/start-check";
import { attackData } from "./attack-model";
import { skillData } from "./skill-model";

/** What a click on an item does, on the sheet or the hotbar: an attack or a skill is rolled, and gear is shown. */
export function useD20Item(item: Item.Implementation, options?: CheckOptions): Promise<ChatMessage.Stored | null> {
  if (attackData(item)) return useAttack(item, options);
  return skillData(item) ? rollSkill(ownActor(item.actor), item, options) : postItem(item);
}
