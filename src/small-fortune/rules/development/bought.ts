// What all the advances on an item come to. The item stores the same sum for those that its level includes, so a
// level that a void or outdated write has left can always be told from one that was set by hand.
import { clamp } from "../../../common/numbers";
import { comparable } from "../../../common/words";
import { MAX_LEVEL } from "../rolls/plan";
import type { ItemSource } from "./creation";
import type { Advance } from "./growth";

export interface Bought {
  levels: number;
  /** How often each was gained, less how often it was given up. */
  specialties: { name: string; count: number }[];
}

export const NOTHING_BOUGHT: Bought = { levels: 0, specialties: [] };

const isSame = (a: string, b: string): boolean => comparable(a) === comparable(b);

/** The first sum, and `times` the second. */
export function addBought(first: Bought, second: Bought, times: number): Bought {
  const specialties = first.specialties.map((one) => ({ ...one }));
  for (const { name, count } of second.specialties) {
    const known = specialties.find((one) => isSame(one.name, name));
    if (known) known.count += count * times;
    else specialties.push({ name, count: count * times });
  }
  return { levels: first.levels + second.levels * times, specialties: specialties.filter(({ count }) => count) };
}

export const boughtBy = ({ levels, specialties }: Advance): Bought => ({
  levels,
  specialties: specialties.map((name) => ({ name, count: levels })),
});

/** An item's level and specialties once this is added. A Trait has neither. */
export function advanced<P extends ItemSource>(source: P, { levels, specialties: moved }: Bought): P {
  if (source.level === undefined) return source;
  const others = (source.specialties ?? []).filter((own) => !moved.some(({ name }) => isSame(name, own)));
  const specialties = [...others, ...moved.filter(({ count }) => count > 0).map(({ name }) => name)];
  return { ...source, level: clamp(source.level + levels, 0, MAX_LEVEL), specialties };
}
