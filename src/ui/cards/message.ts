import { checkerOf } from "../../foundry/documents/scratch-mark";
import { CardData, cardOf } from "../../ledger/card-model";
import { takeOverState } from "./keep-state";
import { drawCard } from "./live";

const posted = new Set<string | null>();

/** The cards that are drawn and wait for core to draw the message around them. */
const waiting = new WeakMap<ChatMessage.Implementation, HTMLElement[]>();

function placeCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  const card = waiting.get(message)?.shift();
  if (!card) return;
  html.querySelector(".message-content")?.replaceChildren(card);
  takeOverState(message, card);
}

/** Puts each card in its message before any module's `renderChatMessageHTML` listener sees that. */
export function placeCardsFirst(): void {
  const id = Hooks.on("renderChatMessageHTML", placeCard);
  // A module's plain script may have added its listener before the system was loaded.
  Hooks.events.renderChatMessageHTML?.sort((a, b) => Number(b.id === id) - Number(a.id === id));
}

export class FortuneMessage extends ChatMessage {
  /** Foundry shows everyone that a private roll was made. Those of a System check are nobody else's concern. */
  override get visible(): boolean {
    return super.visible && (checkerOf(this) ?? game.user.id) === game.user.id;
  }

  /** When two GMs post one card at once, the later replaces the earlier, which must then leave the log. */
  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    // The v13 type definitions leave the chat log's methods out.
    const log = ui.chat as { deleteMessage?(id: string | null): unknown } | undefined;
    if (posted.has(this.id)) log?.deleteMessage?.(this.id);
    posted.add(this.id);
    super._onCreate(...args);
  }

  /** Spending and undoing write to the actor alone, so `content` does not have them. */
  override export(): string {
    return [super.export(), cardOf(this, CardData)?.changedSince].filter(Boolean).join("\n");
  }

  /** Core calls its render hook without waiting, so the card is drawn first. */
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const card = await drawCard(this);
    if (!card) return super.renderHTML(...args);
    const cards = waiting.get(this) ?? [];
    waiting.set(this, cards);
    cards.push(card);
    const html = await super.renderHTML(...args);
    // A module that takes over the rendering may not call the hook.
    if (!html.querySelector(".sf-card")) placeCard(this, html);
    return html;
  }
}
