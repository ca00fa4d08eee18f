// The context and action of the partial `{{> sf-skin-picker}}`, for any window that shows it.
import { report, t } from "../foundry/text";
import { prefersHighContrast, setSkin, skinLabel, SKINS, worldSkin } from "./skin";

export const skinPickerContext = () => ({
  skins: SKINS.map((id) => ({ id, name: t(skinLabel(id)), chosen: id === worldSkin() })),
  highContrast: prefersHighContrast(),
});

export const SKIN_PICKER_ACTIONS = {
  async pickSkin(this: { render(): unknown }, _event: Event, target: HTMLElement): Promise<void> {
    await setSkin(target.dataset.skin).catch(report);
    this.render();
  },
};
