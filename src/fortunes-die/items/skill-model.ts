import { ItemModel, modelOf, withSchema } from "../../foundry/documents/data-model";
import { integer, notesSchema, oneOf } from "../../foundry/fields";
import { sortedItems } from "../../foundry/items";
import { ABILITIES, MAX_BASE } from "../rules/ability";

const schema = () => ({ ...notesSchema(), ability: oneOf(ABILITIES), ranks: integer(0, 0, MAX_BASE) });

export class D20SkillData extends withSchema(ItemModel, schema) {}

export const skillData = (item: Item.Implementation) => modelOf(item, D20SkillData);

export const skillsOf = (actor: Actor.Implementation): D20SkillData[] =>
  sortedItems(actor).flatMap((item) => skillData(item) ?? []);
