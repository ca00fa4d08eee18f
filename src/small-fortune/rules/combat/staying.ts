import { range } from "../../../common/numbers";

/**
 * The fewest levels of a hit that a fighter must buy off to stay in the fight: none if it is safe, or if its Drama is
 * not enough. `landsAt` gives the wound that a hit of some level would leave.
 */
export const levelsToStay = (
  level: number,
  landsAt: (level: number) => number,
  { quitsAt, drama }: { quitsAt: number; drama: number },
  price: number,
): number => range(0, level).find((levels) => levels * price <= drama && landsAt(level - levels) < quitsAt) ?? 0;
