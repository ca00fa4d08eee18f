import { expose } from "../api";
import { FortuneRoll } from "../dice/fortune-roll";
import { registerSettings } from "../host/settings";
import { BAR_EDITS } from "../integrations/bars";
import { settingsChanged } from "../integrations/changes";
import { registerStatuses } from "../integrations/statuses";
import { CharacterData } from "../models/actors/character";
import { NpcData } from "../models/actors/npc";
import { ObjectData } from "../models/actors/object";
import { DramaCard } from "../models/cards/drama";
import { HitCard } from "../models/cards/hit";
import { ItemCard } from "../models/cards/item";
import { RollCard } from "../models/cards/roll";
import { ConnectionData, FeatData, GoalData, SkillData, StuffData, TraitData } from "../models/items/items";
import { registerModels } from "../models/register";

/** Small Fortune's everyday play: actors, items, rolls, Drama and damage. */
export function setUpPlay(): void {
  CONFIG.Dice.rolls.push(FortuneRoll);
  registerSettings(settingsChanged);
  registerModels({
    Actor: { character: CharacterData, npc: NpcData, object: ObjectData },
    Item: {
      trait: TraitData,
      skill: SkillData,
      feat: FeatData,
      stuff: StuffData,
      connection: ConnectionData,
      goal: GoalData,
    },
    ChatMessage: { roll: RollCard, item: ItemCard, drama: DramaCard, hit: HitCard },
  });
  registerStatuses(["trivialWound", "minorWound", "majorWound", "criticalWound", "incapacitated"]);
  BAR_EDITS.drama = async (...edit) => (await import("../actions/drama")).adjustDrama(...edit);
  BAR_EDITS.damage = async (...edit) => (await import("../actions/wounds")).adjustDamage(...edit);
  expose(
    () => import("../api/play"),
    ["roll", "useItem", "awardDrama", "applyDamage", "answerHit", "improveFortune", "undo"],
  );
}
