import { part } from "../../ui/application";
import { SmallFortuneSheet } from "../actors/actor-sheet";

export class SharedSheet extends SmallFortuneSheet {
  static override DEFAULT_OPTIONS = { window: { contentClasses: ["sf-npc"] }, position: { width: 640, height: 620 } };

  static override PARTS = {
    header: part("small-fortune/actors/npc-header"),
    strips: part("small-fortune/actors/strips"),
    body: part("small-fortune/campaign/shared-body"),
    footer: part("small-fortune/actors/npc-footer"),
  };

  protected override readonly itemTypes = ["trait", "skill", "stuff"];

  protected override get isUnfinished(): boolean {
    return !this.actor.items.size;
  }
}
