import { checkOptions } from "../../foundry/api-options";
import type { ItemRef } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import { useItem as use } from "./use-item";

export { giveStuff } from "./gifts/give";
export { achieveGoal } from "./goals";

export async function useItem(given: ItemRef, options?: { dialog?: boolean; note?: string }) {
  const found: unknown = typeof given === "string" ? await fromUuid(given).catch(() => null) : given;
  const item = found instanceof Item ? found : refuse("SF.Refusal.NotAnItem");
  // A macro's Connection asks what for only if the macro says so.
  return use(item, { dialog: item.type !== "connection", ...checkOptions(options, "dialog note") });
}
