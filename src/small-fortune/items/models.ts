import { ItemModel, withSchema } from "../../foundry/documents/data-model";
import { flag, group, integer, keyed, list, notesSchema, nullableSchema, oneOf, text } from "../../foundry/fields";
import { TRACKS } from "../rules/damage";
import { MAX_LEVEL, STUFF_MODES } from "../rules/rolls/plan";

class NotedItem extends withSchema(ItemModel, notesSchema) {}

class BoughtItem extends withSchema(NotedItem, () => ({
  /** What format 2 stored about advances. The migration to format 3 reads it and clears it. */
  bought: nullableSchema({
    item: text(),
    levels: integer(),
    specialties: list(group({ name: text(), count: integer() })),
  }),
})) {}

class LevelledItem extends withSchema(BoughtItem, () => ({ level: integer(1, 0, MAX_LEVEL) })) {}

export class TraitData extends BoughtItem {}

export class SkillData extends withSchema(LevelledItem, () => ({ specialties: list(text()) })) {}

export class FeatData extends withSchema(LevelledItem, () => ({
  involuntary: flag(),
  constant: flag(),
  /** For an Involuntary Feat: whether it applies, by Skill id or `unskilled`, as its owner last answered. */
  firesWith: keyed(flag()),
})) {}

class LinkedItem extends withSchema(LevelledItem, () => ({
  /** The uuid of the actor or journal page that it stands for. */
  link: text(),
})) {}

export class StuffData extends withSchema(LinkedItem, () => ({
  mode: oneOf(STUFF_MODES),
  track: oneOf(["none", ...TRACKS]),
})) {}

export class ConnectionData extends LinkedItem {}

export class GoalData extends NotedItem {}
