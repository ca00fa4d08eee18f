import { BAR_EDITS } from "../../foundry/documents/bars";
import { registerCard } from "../../ui/cards/live";
import { adjustDrama } from "./drama";
import { dramaCardView } from "./drama-card";
import { DramaCard } from "./drama-card-model";

/** Drama Points and awards. */
export function registerDrama(): void {
  registerCard("drama", DramaCard, dramaCardView);
  BAR_EDITS.drama = adjustDrama;
}
