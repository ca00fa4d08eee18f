import { BAR_EDITS } from "../../foundry/documents/bars";
import { registerStatuses } from "../../foundry/documents/statuses";
import { settingsChanged } from "../../ui/cards/follow-changes";
import { registerCard } from "../../ui/cards/live";
import { hitCardView } from "./hit-card";
import { HitCard } from "./hit-card-model";
import { registerSettings } from "./settings";
import { adjustDamage } from "./wounds";

/** Hits, wounds and damage tracks. */
export function registerDamage(): void {
  registerSettings(settingsChanged);
  registerCard("hit", HitCard, hitCardView);
  registerStatuses(["trivialWound", "minorWound", "majorWound", "criticalWound", "incapacitated"]);
  BAR_EDITS.damage = adjustDamage;
}
