import { refTo } from "../../foundry/actors";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { findItem, type ItemRef } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import { postWithEntry } from "../../ledger/post";
import { ownData } from "../actors/actor-model";
import { spendDrama } from "../drama/drama";
import { rollItemOf } from "./details";

declare module "../../foundry/hooks" {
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
  const wasFree = rollItemOf(connection, data.tally.spent).free > 0;

  const card = { type: "drama", system: { actor: refTo(actor), reason, label, offered: byGM ? 1 : 0 } };
  const message = await postWithEntry(data, card, (state) => {
    const entry = { reason, label, touched: [item], evidence: [{ item, rank: null, pool: null, blind: false }] };
    if (byGM) return entry;
    if (rollItemOf(connection, state.spent).free) return { ...entry, drama: 0, uses: [{ item, count: 1 }] };
    // Whoever clicked for a use did not agree to pay Drama.
    return wasFree ? refuse("SF.Refusal.PriceChanged") : { ...entry, drama: spendDrama(state, 1) };
  });
  callHook("smallFortune.invoke", connection, message);
  return message;
}
