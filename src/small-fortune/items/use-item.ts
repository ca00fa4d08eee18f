import { ownActor } from "../../foundry/guards";
import { awardFor, giveOrAsk } from "../drama/award";
import { startRoll, type RollOptions } from "../rolls/start-roll";
import { detailsOf } from "./details";
import { invokeConnection } from "./invoke";
import { InvokeDialog } from "./invoke-dialog";

/** What a click on a Small Fortune item does: roll with it, invoke it, or note progress on it. */
export function useItem(
  item: Item.Implementation,
  { dialog = true, opener, note }: { dialog?: boolean; opener?: object; note?: string } = {},
): Promise<ChatMessage.Stored | null> {
  const actor = ownActor(item.actor);
  const roll = (options: RollOptions) => startRoll(actor, { dialog, ...options }, { opener });
  const point = { [item.id ?? ""]: Math.min(1, detailsOf(item).level ?? 0) };

  if (item.type === "connection") {
    return dialog && note === undefined
      ? new InvokeDialog(actor, item).ask(opener)
      : invokeConnection(actor, item, { note });
  }
  if (item.type === "goal") return giveOrAsk(actor, { ...awardFor(item), note });
  if (item.type === "skill") return roll({ skill: item });
  if (item.type === "trait") return roll({ helpful: item });
  if (item.type === "stuff") return roll({ stuff: point });
  return startRoll(actor, { dialog, feats: point }, { opener, addsInvoluntary: true });
}
