import { CharacterData } from "./actors/character";
import { NpcData } from "./actors/npc";
import { ObjectData } from "./actors/object";
import { DramaCard } from "./cards/drama";
import { HitCard } from "./cards/hit";
import { ItemCard } from "./cards/item";
import { RollCard } from "./cards/roll";
import { ConnectionData, FeatData, GoalData, SkillData, StuffData, TraitData } from "./items/items";

const actors = { character: CharacterData, npc: NpcData, object: ObjectData };

const items = {
  trait: TraitData,
  skill: SkillData,
  feat: FeatData,
  stuff: StuffData,
  connection: ConnectionData,
  goal: GoalData,
};

const cards = { roll: RollCard, item: ItemCard, drama: DramaCard, hit: HitCard };

export function registerModels(): void {
  Object.assign(CONFIG.Actor.dataModels, actors);
  Object.assign(CONFIG.Item.dataModels, items);
  Object.assign(CONFIG.ChatMessage.dataModels, cards);
  CONFIG.Actor.trackableAttributes = Object.fromEntries(
    Object.entries(actors).map(([type, { bars }]) => [type, { bar: bars, value: [] }]),
  );
}
