// Format 2 stored on an item the sum of the advances that its level included, so that a level left by a void write
// could be repaired later. The migration makes that repair one last time, and clears the sum.

import { clamp, sum } from "../../common/numbers";
import type { Stored } from "../../foundry/documents/data-model";
import { activeEntries } from "../../ledger/rules/entries";
import { fortuneData } from "../actors/actor-model";
import type { SkillData } from "../items/models";
import { MAX_LEVEL } from "../rules/rolls/plan";

type Bought = NonNullable<Stored<SkillData>["bought"]>;

/** A copy's sum is about the original, and an unlinked token's was kept right by other means. */
function ownSum(item: Item.Implementation): Bought | null {
  const { bought } = item._source.system as Partial<Stored<SkillData>>;
  return bought?.item === item.uuid && !item.actor?.isToken ? bought : null;
}

/** The advances on an item that count, in the form of that sum. */
const advancesOn = (item: Item.Implementation): Bought[] =>
  activeEntries(fortuneData(item.actor)?.ledger ?? {})
    .flatMap(({ advance, carried }): Bought[] =>
      advance
        ? [{ ...advance, specialties: advance.specialties.map((name) => ({ name, count: advance.levels })) }]
        : (carried?.bought ?? []),
    )
    .filter((one) => one.item === item.id);

/** The ids of the Traits that were made to be bought, and whose purchase was void. They counted as gone. */
export const unpaidTraits = ({ items }: Actor.Implementation): string[] =>
  items
    .filter((item) => item.type === "trait" && !!ownSum(item) && !advancesOn(item).length)
    .flatMap(({ id }) => id ?? []);

export function upgradeLevel(item: Item.Implementation): object | undefined {
  const { bought, level, specialties } = item._source.system as Partial<Stored<SkillData>>;
  const included = ownSum(item);
  if (!included || level === undefined) return bought ? { system: { bought: null } } : undefined;
  const advances = advancesOn(item);
  const lacking = (name: string) => {
    const count = (one: Bought) => sum(one.specialties.map((other) => (other.name === name ? other.count : 0)));
    return sum(advances.map(count)) - count(included);
  };
  const moved = [included, ...advances].flatMap((one) => one.specialties.map(({ name }) => name));
  const kept = (specialties ?? []).filter((name) => lacking(name) >= 0);
  return {
    system: {
      bought: null,
      level: clamp(level + sum(advances.map(({ levels }) => levels)) - included.levels, 0, MAX_LEVEL),
      ...(specialties && { specialties: [...new Set([...kept, ...moved.filter((name) => lacking(name) > 0)])] }),
    },
  };
}
