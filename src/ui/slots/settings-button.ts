import { SYSTEM } from "../../foundry/system";
import { report } from "../../foundry/text";

interface SettingsButton {
  /** Language keys. */
  label: string;
  hint: string;
  /** A Font Awesome name, without "fa-". */
  icon: string;
  run(): Promise<unknown>;
}

/** Puts a button for GMs among the system's settings. */
export function registerSettingsButton(key: string, button: SettingsButton): void {
  // A settings menu must be an application. This one runs the action and draws nothing.
  class SettingsAction extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await button.run().catch(report);
      return this;
    }
  }
  const { label, hint, icon } = button;
  game.settings.registerMenu(SYSTEM, key, {
    name: label,
    label,
    hint,
    icon: `fa-solid fa-${icon}`,
    type: SettingsAction,
    restricted: true,
  });
}
