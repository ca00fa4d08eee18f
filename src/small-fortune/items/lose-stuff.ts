import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { findItem, isLost, type ItemRef } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import { actOn } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { postDramaCard } from "../drama/drama-card-model";
import { baseLevel } from "./details";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.loseStuff": (item: Item.Implementation, message: ChatMessage.Implementation) => void;
  }
}

/**
 * Stuff lost for good pays its level in Development Points. The entry itself marks it lost, so the points and the
 * loss are one write and one undo; the item stays on the sheet, struck out, until someone deletes it.
 */
export function loseStuff(actor: Actor.Implementation, ref: ItemRef): Promise<ChatMessage.Stored> {
  requireGM();
  return actOn(actor, async (data) => {
    const stuff = findItem(actor, "stuff", ref);
    if (isLost(stuff)) refuse("SF.Refusal.Lost", { name: stuff.name });
    const development = baseLevel(stuff) * houseRules().developmentPrices.level;
    const message = await postDramaCard(data, {
      reason: "stuffLost",
      label: stuff.name,
      development,
      lost: [stuff.id],
    });
    callHook("smallFortune.loseStuff", stuff, message);
    return message;
  });
}
