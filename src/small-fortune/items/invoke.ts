import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { findItem, type ItemRef } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import { actOn, ownData } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { spendDrama } from "../drama/drama";
import { postDramaCard } from "../drama/drama-card-model";
import type { Draft } from "../rules/record/entry";
import { rollItemOf } from "./details";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.invoke": (item: Item.Implementation, message: ChatMessage.Implementation) => void;
  }
}

/** Invokes a Connection for a use, or else for Drama. The GM's own invocation costs nothing and offers Drama. */
export function invokeConnection(
  actor: Actor.Implementation,
  ref: ItemRef,
  { byGM = false } = {},
): Promise<ChatMessage.Stored> {
  if (byGM) requireGM();
  const connection = findItem(ownData(actor).parent, "connection", ref);
  const hasUse = () => rollItemOf(connection, ownData(actor).tally.spent).free > 0;
  const hadUse = hasUse();
  return actOn(actor, async (data) => {
    const { id: item, name: label } = connection;
    const { awards, dramaPrices } = houseRules();
    const common = { label, touched: [item], evidence: [{ item, rank: null, pool: null, blind: false }] };
    let draft: Draft<"invoked" | "invokedByGM">;
    if (byGM)
      draft = {
        ...common,
        reason: "invokedByGM",
        offer: { drama: awards.invokedByGM, reason: "invokedByGM", label, item: "" },
      };
    else if (hasUse()) draft = { ...common, reason: "invoked", uses: [{ item, count: 1 }] };
    // Whoever clicked for a use did not agree to pay Drama.
    else if (hadUse) refuse("SF.Refusal.PriceChanged");
    else draft = { ...common, reason: "invoked", drama: spendDrama(data.tally, dramaPrices.extraUse) };
    const message = await postDramaCard(data, draft);
    callHook("smallFortune.invoke", connection, message);
    return message;
  });
}
