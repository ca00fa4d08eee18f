import { clamp, sum } from "../../common/numbers";
import type { Stored } from "../../foundry/documents/data-model";
import { activeEntries } from "../../ledger/rules/entries";
import { fortuneData } from "../actors/actor-model";
import type { SkillData } from "../items/models";
import { MAX_LEVEL } from "../rules/rolls/plan";

/**
 * Format 2 stored on an item the sum of the advances that its level included, so that a level left by a void write
 * could be repaired later. This makes that repair one last time, and clears the sum.
 */
export function upgradeLevel(item: Item.Implementation): object | undefined {
  const { bought, level } = item._source.system as Partial<Stored<SkillData>>;
  if (!bought) return undefined;
  const { ledger = {} } = fortuneData(item.actor) ?? {};
  const advances = activeEntries(ledger).flatMap(({ advance }) => (advance?.item === item.id ? advance : []));
  const inOpening = activeEntries(ledger)
    .flatMap(({ carried }) => carried?.bought ?? [])
    .filter((one) => one.item === item.id);
  const missing = sum([...advances, ...inOpening].map(({ levels }) => levels)) - bought.levels;
  const isOwnSum = bought.item === item.uuid && !item.actor?.isToken;
  return {
    system: {
      bought: null,
      ...(isOwnSum && level !== undefined && missing && { level: clamp(level + missing, 0, MAX_LEVEL) }),
    },
  };
}
