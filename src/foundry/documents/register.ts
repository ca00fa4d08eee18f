// Registers our subclasses of Foundry's documents.
import { valueBeforeDice } from "../dice/spoilers";
import { iconPath } from "../system";
import { acceptsName } from "../text";
import { FortuneActor } from "./actor";
import { BAR_EDITS } from "./bars";
import { FortuneCombatant } from "./combatant";

class FortuneItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData) {
    return data?.type && !data.type.includes(".") ? { img: iconPath(data.type) } : super.getDefaultArtwork(data);
  }

  /** An item's formulas name its actor's values as the actor's own do, and its own under `@item`. */
  override getRollData(): Record<string, unknown> {
    return { ...this.actor?.getRollData(), item: super.getRollData() };
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>) {
    return acceptsName(args[0].name) && super._preCreate(...args);
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>) {
    return acceptsName(args[0].name) && super._preUpdate(...args);
  }
}

class FortuneToken extends TokenDocument {
  override getBarAttribute(...args: Parameters<TokenDocument["getBarAttribute"]>) {
    const bar = super.getBarAttribute(...args);
    const ours = bar && this.actor && BAR_EDITS[bar.attribute];
    return ours ? valueBeforeDice(this.actor, bar.attribute, { ...bar, editable: true }) : bar;
  }
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = FortuneActor as typeof Actor;
  CONFIG.Item.documentClass = FortuneItem as typeof Item;
  CONFIG.Token.documentClass = FortuneToken;
  CONFIG.Combatant.documentClass = FortuneCombatant as typeof Combatant;
}
