// The context and action of the partial `{{> sf-skin-picker}}`, for any window that shows it.
import { t } from "../foundry/text";
import type { Actions } from "../ui/view";
import { prefersHighContrast, setSkin, skinLabel, SKINS, worldSkin } from "./skin";

export const skinPickerContext = () => ({
  skins: SKINS.map((id) => ({ id, name: t(skinLabel(id)), chosen: id === worldSkin() })),
  highContrast: prefersHighContrast(),
});

export const skinPickerActions: Actions<unknown> = {
  pickSkin: (_window, { value }) => setSkin(value),
};
