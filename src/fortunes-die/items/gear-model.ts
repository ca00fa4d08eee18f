import { readNumber, sum } from "../../common/numbers";
import { ItemModel, modelOf, withSchema } from "../../foundry/documents/data-model";
import { decimal, flag, integer, notesSchema } from "../../foundry/fields";
import { sortedItems } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import { MAX_AMOUNT } from "../rules/ability";
import { loadOf } from "../rules/load";
import type { Stats } from "../rules/stats";

const schema = () => ({
  ...notesSchema(),
  quantity: integer(1, 0, MAX_AMOUNT),
  /** Of one, in pounds. */
  weight: decimal(0, 0, MAX_AMOUNT),
  /** Left on the mule or at the inn, so it does not count toward the load. */
  stowed: flag(),
});

export class GearData extends withSchema(ItemModel, schema) {}

export const gearOf = (actor: Actor.Implementation): GearData[] =>
  sortedItems(actor).flatMap((item) => modelOf(item, GearData) ?? []);

/** What an actor carries, against what its current Strength allows. */
export function carriedLoad(actor: Actor.Implementation, { scores: { str } }: Stats) {
  const carried = sum(gearOf(actor).map(({ quantity, weight, stowed }) => (stowed ? 0 : quantity * weight)));
  return loadOf(str.base === null ? null : str.modifier, Math.round(carried * 100) / 100);
}

export function readWeight(typed: string): number {
  const weight = readNumber(
    typed
      .replace(/,(?=\d\d?$)/, ".")
      .replace(/^\./, "0.")
      .trim() || "0",
  );
  if (weight >= 0 && weight <= MAX_AMOUNT) return weight;
  return refuse("SF.D20.Refusal.Weight", { max: MAX_AMOUNT, value: typed.slice(0, 40) });
}
