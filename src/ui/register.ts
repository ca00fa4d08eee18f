import { followChanges } from "./cards/follow-changes";
import { itemCardView } from "./cards/item-card";
import { ItemCard } from "./cards/item-card-model";
import { registerCard } from "./cards/live";
import { FortuneMessage, placeCardsFirst } from "./cards/message";
import { noteOpenedWindows } from "./controls/queue";
import { alignEffects } from "./sheets/effect-drops";
import { preloadTemplates } from "./templates";

/** What every sheet, window and card is built on. */
export function registerInterface(): void {
  CONFIG.ChatMessage.documentClass = FortuneMessage as typeof ChatMessage;
  preloadTemplates().catch(console.warn);
  registerCard("item", ItemCard, itemCardView);
  placeCardsFirst();
  noteOpenedWindows();
  alignEffects();
  followChanges();
}
