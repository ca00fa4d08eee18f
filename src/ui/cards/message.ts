import { checkerOf } from "../../foundry/documents/scratch-mark";
import { mountCard } from "./live";

const posted = new Set<string | null>();

export class FortuneMessage extends ChatMessage {
  /** Foundry shows everyone that a private roll was made. Those of a System check are nobody else's concern. */
  override get visible(): boolean {
    return super.visible && (checkerOf(this) ?? game.user.id) === game.user.id;
  }

  /** When two GMs post one card at once, the later replaces the earlier, which must then leave the log. */
  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    // The v13 type definitions leave the chat log's methods out.
    const log = ui.chat as unknown as { deleteMessage(id: string | null): unknown } | undefined;
    if (posted.has(this.id)) log?.deleteMessage(this.id);
    posted.add(this.id);
    super._onCreate(...args);
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...args);
    await mountCard(this, html);
    return html;
  }
}
