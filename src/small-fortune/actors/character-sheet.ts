import { mayActFor } from "../../foundry/guards";
import { handlers, part, type RenderOptions } from "../../ui/application";
import type { Actions } from "../../ui/view";
import { creationActions, creationContext } from "../development/creation-view";
import { developmentActions, developmentContext } from "../development/development-view";
import { ITEM_TYPES } from "../items/details";
import { dataOf, SmallFortuneSheet } from "./actor-sheet";

const actions: Actions<CharacterSheet> = {
  ...creationActions,
  ...developmentActions,

  develop(sheet) {
    sheet.parts.body?.scrollTo(0, 0);
    sheet.editMode = false;
    if (!sheet.expanded.delete("develop")) sheet.expanded.add("develop");
  },
};

export class CharacterSheet extends SmallFortuneSheet {
  static override DEFAULT_OPTIONS = { window: { contentClasses: ["sf-character"] }, actions: handlers(actions) };

  static override PARTS = {
    header: part("small-fortune/actors/character-header"),
    strips: part("small-fortune/actors/strips"),
    stage: part("small-fortune/development/stage"),
    body: part("small-fortune/actors/character-body"),
    footer: part("small-fortune/actors/character-footer"),
  };

  protected override readonly itemTypes = ITEM_TYPES;

  protected override get isUnfinished(): boolean {
    return !this.actor.items.size;
  }

  protected override async _prepareContext(options: RenderOptions) {
    const own = mayActFor(this.actor);
    if (!own || this.editing) this.expanded.delete("develop");
    return {
      ...(await super._prepareContext(options)),
      creation: own && creationContext(dataOf(this)),
      growth: developmentContext(this, dataOf(this)),
    };
  }
}
