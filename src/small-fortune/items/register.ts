import { registerModels } from "../../foundry/documents/models";
import { registerItemSheet } from "../../ui/sheets/sheets";
import { ITEM_TYPES } from "./details";
import { followGifts } from "./gifts/gift-view";
import { SmallFortuneItemSheet } from "./item-sheet";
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
  followGifts();
  registerItemSheet(SmallFortuneItemSheet, ITEM_TYPES);
}
