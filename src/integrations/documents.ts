// Our subclasses of Foundry's documents. Each override only hands over to the module whose job it is.
import { checkerOf } from "../host/scratch";
import { iconPath } from "../host/system";
import { report } from "../host/text";
import { fortuneData } from "../models/actors/fortune-actor";
import { CardData, cardOf } from "../models/cards/card";
import { mountCard } from "../ui/cards/live";
import { BAR_EDITS } from "./bars";
import { derivedStatuses, withDerivedStatuses } from "./statuses";

class FortuneActor extends Actor {
  static override getDefaultArtwork(data?: Actor.CreateData) {
    const img = iconPath(data?.type && !data.type.includes(".") ? data.type : "npc");
    return { img, texture: { src: img } };
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { linked = false, bars = [] } = this.system.constructor as { linked?: boolean; bars?: string[] };
    const [bar1, bar2] = [0, 1].map((index) => ({ attribute: bars[index] ?? null }));
    const hero = linked ? { disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } } : {};
    const defaults = { actorLink: linked, bar1, bar2, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER_HOVER, ...hero };
    // What the creator gave, or what a copy brings along, comes first; the rest stays as Foundry has just set it.
    const given = data.prototypeToken ?? {};
    const prototypeToken = Object.fromEntries(Object.entries(defaults).filter(([key]) => !(key in given)));
    this.updateSource({ prototypeToken } as Actor.UpdateData);
    return undefined;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    for (const id of derivedStatuses(this)) this.statuses.add(id);
  }

  /** Stuff that is lost for good takes its effects with it. */
  override *allApplicableEffects(): ReturnType<Actor["allApplicableEffects"]> {
    const lost = fortuneData(this)?.tally?.lost;
    for (const effect of super.allApplicableEffects()) if (!lost?.has(effect.parent?.id ?? "")) yield effect;
  }

  // Tokens draw the first of these on v13 and the second on v14.
  override get temporaryEffects(): Actor["temporaryEffects"] {
    return withDerivedStatuses(this, super.temporaryEffects);
  }

  override get appliedEffects(): Actor["appliedEffects"] {
    return withDerivedStatuses(this, super.appliedEffects);
  }

  /** A macro or module that sets a bar's value gets what it meant, where core would drop it without a word. */
  override async update(
    data: Actor.UpdateData = {},
    operation?: Actor.Database.UpdateOperation,
  ): Promise<this | undefined> {
    for (const bar of (this.system.constructor as { bars?: string[] }).bars ?? []) {
      const path = `system.${bar}.value`;
      const value = (data as Record<string, unknown>)[path] ?? foundry.utils.getProperty(data, path);
      if (value !== undefined) await this.modifyTokenAttribute(bar, value as number);
    }
    return super.update(data, operation);
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const edit = BAR_EDITS[attribute];
    if (!edit) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await edit(this, value, isDelta).catch(report);
    return this;
  }
}

class FortuneItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData) {
    return data?.type && !data.type.includes(".") ? { img: iconPath(data.type) } : super.getDefaultArtwork(data);
  }
}

class FortuneToken extends TokenDocument {
  override getBarAttribute(...args: Parameters<TokenDocument["getBarAttribute"]>) {
    const bar = super.getBarAttribute(...args);
    return bar && BAR_EDITS[bar.attribute] ? { ...bar, editable: true } : bar;
  }
}

const posted = new Set<string | null>();

class FortuneMessage extends ChatMessage {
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

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = FortuneActor as typeof Actor;
  CONFIG.Item.documentClass = FortuneItem as typeof Item;
  CONFIG.Token.documentClass = FortuneToken;
  CONFIG.ChatMessage.documentClass = FortuneMessage as typeof ChatMessage;
}
