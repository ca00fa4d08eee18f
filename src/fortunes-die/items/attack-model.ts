import { ItemModel, modelOf, withSchema } from "../../foundry/documents/data-model";
import { integer, notesSchema, oneOf, text } from "../../foundry/fields";
import { MAX_BASE } from "../rules/ability";
import { ATTACK_TYPES } from "../rules/stats";

const schema = () => ({
  ...notesSchema(),
  attackType: oneOf(ATTACK_TYPES),
  attackBonus: integer(0, -MAX_BASE, MAX_BASE),
  /** A formula without Strength, or blank for an attack that deals none. */
  damageDice: text(),
});

export class AttackData extends withSchema(ItemModel, schema) {}

export const attackData = (item: Item.Implementation | null | undefined) => modelOf(item, AttackData);
