import { SYSTEM } from "../../foundry/system";
import { settingsChanged } from "../../ui/cards/follow-changes";

/** The Items that creation suggests, and the GM's choice of them. */
export function registerSuggestions(): void {
  game.settings.register(SYSTEM, "suggestionSources", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: settingsChanged,
  });
}
