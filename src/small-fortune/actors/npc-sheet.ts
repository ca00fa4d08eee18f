import { part, type RenderOptions } from "../../ui/application";
import { optionsOf } from "../../ui/options";
import { skillOptions } from "../combat/declare/fighting-skill";
import { burnName } from "../combat/words";
import { ITEM_TYPES } from "../items/details";
import { levelOptions } from "../rank-names";
import { BURN_CODES } from "../rules/combat/exchange";
import { CRITICAL, TRIVIAL } from "../rules/damage";
import { dataOf, SmallFortuneSheet } from "./actor-sheet";
import { DRAMA_HABITS, type NpcData } from "./npc-model";

const COLUMNS = [
  ["skill", "trait"],
  ["feat", "stuff", "connection", "goal"],
];

/** How it fights when the GM says nothing. */
function tactics(data: NpcData) {
  return {
    skills: skillOptions(data),
    habits: optionsOf(DRAMA_HABITS, "SF.Combat.Spends", data.spendsDrama),
    burns: BURN_CODES.map((value) => ({ value, label: burnName(value), selected: value === data.standingBurn })),
    levels: levelOptions(TRIVIAL, CRITICAL, data.quitsAt),
  };
}

export class NpcSheet extends SmallFortuneSheet {
  static override DEFAULT_OPTIONS = { window: { contentClasses: ["sf-npc"] }, position: { width: 640, height: 680 } };

  static override PARTS = {
    header: part("small-fortune/actors/npc-header"),
    strips: part("small-fortune/actors/strips"),
    body: part("small-fortune/actors/npc-body"),
    footer: part("small-fortune/actors/npc-footer"),
  };

  protected override readonly itemTypes = ITEM_TYPES;

  protected override async _prepareContext(options: RenderOptions) {
    const context = await super._prepareContext(options);
    const shown = (type: string) => this.editing || context.lists[type]?.rows.length;
    return {
      ...context,
      columns: COLUMNS.map((types) => types.filter(shown).map((type) => context.lists[type])),
      // An observer must not learn its burn before the reveal.
      tactics: this.actor.isOwner && tactics(dataOf(this) as NpcData),
    };
  }
}
