import { refTo } from "../../foundry/actors";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { findItem, type ItemRef } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import { postWithEntry } from "../../ledger/post";
import { ownData } from "../actors/actor-model";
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
export async function loseStuff(actor: Actor.Implementation, ref: ItemRef): Promise<ChatMessage.Stored> {
  requireGM();
  const data = ownData(actor);
  const stuff = findItem(actor, "stuff", ref);
  const about = { reason: "stuffLost", label: stuff.name };
  const message = await postWithEntry(data, { type: "drama", system: { actor: refTo(actor), ...about } }, ({ lost }) =>
    lost.has(stuff.id)
      ? refuse("SF.Refusal.Lost", { name: stuff.name })
      : { ...about, development: baseLevel(stuff), lost: [stuff.id] },
  );
  callHook("smallFortune.loseStuff", stuff, message);
  return message;
}
