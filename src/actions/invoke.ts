import { announce } from "../host/hooks";
import { refuse } from "../host/text";
import { refTo } from "../models/cards/card";
import { facetOf } from "../models/items/facet";
import { spendDrama } from "./drama";
import { findItem, ownData, requireGM, type ItemRef } from "./guards";
import { postWithEntry } from "./post";

declare module "../host/hooks" {
  interface FortuneHooks {
    "smallFortune.invoke": (item: Item.Implementation, message: ChatMessage.Implementation) => void;
  }
}

/** Invokes a Connection for a use, or else 1 Drama. The GM's own invocation costs nothing and offers 1 Drama. */
export async function invokeConnection(
  actor: Actor.Implementation,
  ref: ItemRef,
  { byGM = false } = {},
): Promise<ChatMessage.Stored> {
  if (byGM) requireGM();
  const data = ownData(actor);
  const connection = findItem(actor, "connection", ref);
  const { id: item, name: label } = connection;
  const reason = byGM ? "invokedByGM" : "invoked";
  const wasFree = facetOf(connection, data.tally.spent).free > 0;

  const card = { type: "drama", system: { actor: refTo(actor), reason, label, offered: byGM ? 1 : 0 } };
  const message = await postWithEntry(data, card, (state) => {
    const entry = { reason, label, touched: [item], evidence: [{ item, rank: null, pool: null, blind: false }] };
    if (byGM) return entry;
    if (facetOf(connection, state.spent).free) return { ...entry, drama: 0, uses: [{ item, count: 1 }] };
    // Whoever clicked for a use did not agree to pay Drama.
    return wasFree ? refuse("SF.Refusal.PriceChanged") : { ...entry, drama: spendDrama(state, 1) };
  });
  announce("smallFortune.invoke", connection, message);
  return message;
}
