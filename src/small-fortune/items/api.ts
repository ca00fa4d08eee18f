import { checkOptions } from "../../foundry/api-options";
import type { ItemRef } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import { useItem as use } from "./use-item";

export async function useItem(given: ItemRef, options?: { dialog?: boolean }) {
  const item: unknown = typeof given === "string" ? await fromUuid(given).catch(() => null) : given;
  return use(item instanceof Item ? item : refuse("SF.Refusal.NotAnItem"), checkOptions(options, "dialog"));
}
