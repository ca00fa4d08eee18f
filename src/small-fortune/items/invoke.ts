import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { findItem, type ItemRef } from "../../foundry/items";
import { refuse, shortText } from "../../foundry/text";
import { actOn, ownData, type FortuneActorData } from "../actors/actor-model";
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

export const hasFreeUse = ({ tally }: FortuneActorData, connection: Item.Implementation): boolean =>
  rollItemOf(connection, tally.spent).free > 0;

interface InvokeOptions {
  byGM?: boolean;
  /** What it is invoked for. */
  note?: string;
  /** Whether the person expects to pay with a use. By default, whether there is one now. */
  forUse?: boolean;
}

/** Invokes a Connection for a use, or else for Drama. The GM's own invocation costs nothing and offers Drama. */
export function invokeConnection(
  actor: Actor.Implementation,
  ref: ItemRef,
  { byGM = false, note = "", forUse }: InvokeOptions = {},
): Promise<ChatMessage.Stored> {
  if (byGM) requireGM();
  const connection = findItem(ownData(actor).parent, "connection", ref);
  const expectsUse = forUse ?? hasFreeUse(ownData(actor), connection);
  return actOn(actor, async (data) => {
    const { id: item, name: label } = connection;
    const { awards, dramaPrices } = houseRules();
    const common = {
      label,
      note: shortText(note),
      touched: [item],
      evidence: [{ item, rank: null, pool: null, blind: false }],
    };
    let draft: Draft<"invoked" | "invokedByGM">;
    if (byGM)
      draft = {
        ...common,
        reason: "invokedByGM",
        offer: awards.invokedByGM ? { drama: awards.invokedByGM, reason: "invokedByGM", label, item: "" } : null,
      };
    else if (hasFreeUse(data, connection)) draft = { ...common, reason: "invoked", uses: [{ item, count: 1 }] };
    // Whoever clicked for a use did not agree to pay Drama.
    else if (expectsUse) refuse("SF.Refusal.PriceChanged");
    else draft = { ...common, reason: "invoked", drama: spendDrama(data.tally, dramaPrices.extraUse) };
    const message = await postDramaCard(data, draft);
    callHook("smallFortune.invoke", connection, message);
    return message;
  });
}
