import { SYSTEM } from "../../foundry/system";
import { settingsChanged } from "../../ui/cards/follow-changes";
import { registerPartials } from "../../ui/templates";

/** The Items that creation suggests, and the GM's choice of them. */
export function registerSuggestions(): void {
  game.settings.register(SYSTEM, "suggestionSources", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: settingsChanged,
  });
  registerPartials("small-fortune/suggestions", ["source-picker"]);
}
