import { ownActor } from "../../foundry/guards";
import { ownData } from "../actors/actor-model";
import { awardFor, giveOrAsk } from "../drama/award";
import { startRoll, type RollOptions } from "../rolls/start-roll";
import { involuntarySpend } from "../rules/rolls/plan";
import { detailsOf } from "./details";
import { invokeConnection } from "./invoke";

/** What a click on a Small Fortune item does: roll with it, invoke it, or note progress on it. */
export function useItem(
  item: Item.Implementation,
  { dialog = true, opener }: { dialog?: boolean; opener?: object } = {},
): Promise<ChatMessage.Stored | null> {
  const actor = ownActor(item.actor);
  const roll = (options: RollOptions) => startRoll(actor, { dialog, ...options }, { opener });
  const point = { [item.id ?? ""]: Math.min(1, detailsOf(item).level ?? 0) };

  if (item.type === "connection") return invokeConnection(actor, item);
  if (item.type === "goal") return giveOrAsk(actor, awardFor(item));
  if (item.type === "skill") return roll({ skill: item });
  if (item.type === "trait") return roll({ helpful: item });
  if (item.type === "stuff") return roll({ stuff: point });
  // Naming one Feat says nothing about the Involuntary ones, which still come ticked.
  const others = involuntarySpend(ownData(actor).roller()).filter((claim) => claim.item !== item.id);
  const feats = { ...Object.fromEntries(others.map((claim) => [claim.item, claim.points])), ...point };
  return roll({ feats, dialog: dialog || others.length > 0 });
}
