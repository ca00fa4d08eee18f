// Registers our subclasses of Foundry's documents.
import { iconPath } from "../host/system";
import { FortuneActor } from "./actor-document";
import { BAR_EDITS } from "./bars";
import { FortuneMessage } from "./message-document";
import { unspoiled } from "./spoilers";

class FortuneItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData) {
    return data?.type && !data.type.includes(".") ? { img: iconPath(data.type) } : super.getDefaultArtwork(data);
  }
}

class FortuneToken extends TokenDocument {
  override getBarAttribute(...args: Parameters<TokenDocument["getBarAttribute"]>) {
    const bar = super.getBarAttribute(...args);
    const ours = bar && this.actor && BAR_EDITS[bar.attribute];
    return ours ? unspoiled(this.actor, bar.attribute, { ...bar, editable: true }) : bar;
  }
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = FortuneActor as typeof Actor;
  CONFIG.Item.documentClass = FortuneItem as typeof Item;
  CONFIG.Token.documentClass = FortuneToken;
  CONFIG.ChatMessage.documentClass = FortuneMessage as typeof ChatMessage;
}
