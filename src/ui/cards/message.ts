import { checkerOf } from "../../foundry/documents/scratch-mark";
import { CardData, cardOf } from "../../ledger/card-model";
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

  /**
   * The start of play puts receipts on hundreds of cards. Core would draw each anew, even those too old to be in the
   * log, while the few that are on screen keep themselves up to date. So only the log is passed over: what every
   * document does for its data model and its applications, in the class above ChatMessage, is still done.
   */
  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    const { _id, _stats, type: _type, system, ...others } = args[0];
    const receiptsOnly = cardOf(this, CardData) && Object.keys({ ...system, ...others }).join() === "receipts";
    if (receiptsOnly) (Object.getPrototypeOf(ChatMessage.prototype) as this)._onUpdate.apply(this, args);
    else super._onUpdate(...args);
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...args);
    await mountCard(this, html);
    return html;
  }
}
