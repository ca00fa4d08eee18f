import { LOWEST } from "./ability";

/** The heavy load in pounds, for Strength −5 to +4. Each 5 higher carries four times as much. */
const HEAVY = [10, 20, 40, 60, 80, 100, 130, 175, 230, 300];

const heavyLoad = (strength: number): number => HEAVY[strength - LOWEST] ?? 4 * heavyLoad(strength - 5);

export const LOADS = ["light", "medium", "heavy"] as const;

/** The most that each load may weigh, and which this weight is. With no Strength, a creature can carry nothing. */
export function loadOf(strength: number | null, weight: number) {
  const heavy = strength === null ? 0 : heavyLoad(strength);
  const limits = { light: Math.floor(heavy / 3), medium: Math.floor((2 * heavy) / 3), heavy };
  return { weight, limits, level: LOADS.find((load) => weight <= limits[load]) ?? "over" };
}
