// Which skin is on. A skin is a class on the page's body that sets tokens; see styles/skins.
import { requireGM } from "../foundry/guards";
import { SYSTEM } from "../foundry/system";
import { refuse } from "../foundry/text";

export const SKINS = ["paper", "noir", "starship", "fantasy", "contrast"] as const;
export type Skin = (typeof SKINS)[number];

declare global {
  interface SettingConfig {
    "small-fortune.skin": Skin;
    "small-fortune.highContrast": boolean;
  }
}

const isSkin = (name: unknown): name is Skin => SKINS.some((skin) => skin === name);
export const skinLabel = (skin: Skin): string => `SF.Skin.${skin}`;
export const prefersHighContrast = (): boolean => game.settings.get(SYSTEM, "highContrast");

/** The GM's choice. A name that this version does not know counts as paper. */
export function worldSkin(): Skin {
  const stored = game.settings.get(SYSTEM, "skin");
  return isSkin(stored) ? stored : "paper";
}

/** Changes the skin for everyone in the world. */
export async function setSkin(name: unknown): Promise<void> {
  requireGM();
  if (!isSkin(name)) refuse("SF.Skin.Unknown", { name: String(name).slice(0, 40), names: SKINS.join(", ") });
  await game.settings.set(SYSTEM, "skin", name);
}

export function applySkinTo(page: Document | undefined): void {
  const current = prefersHighContrast() ? "contrast" : worldSkin();
  for (const skin of SKINS) page?.body?.classList.toggle(`sf-skin-${skin}`, skin === current);
}

/** Puts the skin on the main page and on each detached window. */
export function applySkin(): void {
  const applications = [...foundry.applications.instances.values()];
  new Set([document, ...applications.map(({ element }) => element?.ownerDocument)]).forEach(applySkinTo);
}
