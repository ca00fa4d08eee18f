import { announce } from "../host/hooks";
import { refuse } from "../host/text";
import { refTo } from "../models/cards/card";
import { baseLevel } from "../models/items/facet";
import { findItem, ownData, requireGM, type ItemRef } from "./guards";
import { postWithEntry } from "./post";

declare module "../host/hooks" {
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
  announce("smallFortune.loseStuff", stuff, message);
  return message;
}
