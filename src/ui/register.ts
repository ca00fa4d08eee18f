import { followChanges } from "./cards/follow-changes";
import { itemCardView } from "./cards/item-card";
import { ItemCard } from "./cards/item-card-model";
import { registerCard } from "./cards/live";
import { FortuneMessage } from "./cards/message";
import { rowHelper } from "./rows";
import { alignEffects } from "./sheets/effect-drops";
import { limitedView } from "./sheets/limited-sheet";
import { ACTOR_VIEWS, registerSheets } from "./sheets/sheets";
import { registerPartials } from "./templates";

/** What every sheet, window and card is built on. */
export function registerInterface(): void {
  CONFIG.ChatMessage.documentClass = FortuneMessage as typeof ChatMessage;
  Handlebars.registerHelper("sf-row", rowHelper);
  registerSheets();
  ACTOR_VIEWS.limited = limitedView;
  registerCard("item", ItemCard, itemCardView);
  alignEffects();
  followChanges();
  registerPartials("ui", [
    "active-effects",
    "add-item",
    "editor",
    "help",
    "icon-button",
    "identity",
    "item-head",
    "link",
    "notes",
    "options",
    "portrait",
    "rule",
    "sheet-foot",
    "term",
    "tick",
  ]);
}
