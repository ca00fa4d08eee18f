import type { DeepPartial } from "../../foundry/fields";
import { SYSTEM } from "../../foundry/system";
import type { Track, TrackName } from "../rules/damage";
import { DEFAULT_RULES, type HouseRules } from "../rules/prices";

declare global {
  interface SettingConfig {
    /** Only what differs from the author's game. */
    "small-fortune.houseRules": DeepPartial<HouseRules>;
  }
}

let current = DEFAULT_RULES;

/** The prices, budgets, allowances and words by which this world plays. */
export const houseRules = (): HouseRules => current;

/** A copy, which a macro may change without changing the world. */
export const getHouseRules = (): HouseRules => foundry.utils.deepClone(current);

export const withChanges = <Rules extends object>(rules: Rules, changes: object): Rules =>
  foundry.utils.mergeObject(foundry.utils.deepClone(rules), changes) as Rules;

/** Call this whenever the setting changes. Every roll asks for the rules, so they are not read anew each time. */
export function loadHouseRules(): void {
  current = withChanges(DEFAULT_RULES, game.settings.get(SYSTEM, "houseRules"));
}

/** A track as the rules take it. */
export function trackNamed(name: TrackName): Track {
  const { trivial, minor, major, critical } = current.customTrack;
  return name === "custom" ? [trivial, minor, major, critical] : name;
}
