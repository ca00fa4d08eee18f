import { registerModels } from "../../foundry/documents/models";
import { ITEM_VIEWS } from "../../ui/sheets/sheets";
import { registerPartials } from "../../ui/templates";
import { ITEM_TYPES } from "./details";
import { itemView } from "./item-sheet";
import { ConnectionData, FeatData, GoalData, SkillData, StuffData, TraitData } from "./models";

/** Traits, Skills, Feats, Stuff, Connections and Goals. */
export function registerItems(): void {
  registerModels({
    Item: {
      trait: TraitData,
      skill: SkillData,
      feat: FeatData,
      stuff: StuffData,
      connection: ConnectionData,
      goal: GoalData,
    },
  });
  for (const type of ITEM_TYPES) ITEM_VIEWS[type] = itemView;
  registerPartials("small-fortune/items", ["item-edit", "item-play", "item-tools", "items", "raise", "uses"]);
}
