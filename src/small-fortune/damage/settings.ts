import { SYSTEM } from "../../foundry/system";
import { TRACKS, type TrackName } from "../rules/damage";

declare global {
  interface SettingConfig {
    "small-fortune.track": TrackName;
    "small-fortune.cascade": boolean;
  }
}

export const defaultTrack = (): TrackName => game.settings.get(SYSTEM, "track");
export const cascades = (): boolean => game.settings.get(SYSTEM, "cascade");

/** The two rule settings. */
export function registerSettings(onChange: () => void): void {
  const common = { scope: "world", config: true, onChange } as const;
  game.settings.register(SYSTEM, "track", {
    ...common,
    name: "SF.Setting.Track",
    hint: "SF.Setting.TrackHint",
    type: String,
    choices: Object.fromEntries(TRACKS.map((track) => [track, `SF.Track.${track}`])),
    default: "standard",
  });
  game.settings.register(SYSTEM, "cascade", {
    ...common,
    name: "SF.Setting.Cascade",
    hint: "SF.Setting.CascadeHint",
    type: Boolean,
    default: false,
  });
}
