import { documentAt } from "../../foundry/actors";
import { checkOptions } from "../../foundry/api-options";
import type { ItemRef } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import { useItem as use } from "./use-item";

export { giveStuff } from "./gifts/give";
export { achieveGoal } from "./goals";

export async function useItem(given: ItemRef, options?: { dialog?: boolean; note?: string }) {
  const found = typeof given === "string" ? await documentAt(given) : given;
  const item = found instanceof Item ? found : refuse("SF.Refusal.NotAnItem");
  // A macro's Connection asks what for only if the macro says so.
  return use(item, { dialog: item.type !== "connection", ...checkOptions(options, "dialog note") });
}
