import { SYSTEM } from "../system";

declare global {
  interface SettingConfig {
    "small-fortune.format": number;
  }
}

/** The format in which this world is stored; 0 for a new one. */
export const storedFormat = (): number => game.settings.get(SYSTEM, "format");

export const storeFormat = (format: number): Promise<unknown> => game.settings.set(SYSTEM, "format", format);

export function registerFormat(): void {
  game.settings.register(SYSTEM, "format", { scope: "world", config: false, type: Number, default: 0 });
}
