import { integer, labelled, notesSchema, oneOf, text } from "../../foundry/fields";
import { MAX_BASE } from "../actors/actor-model";
import { ATTACKS, type AttackType } from "../rules/stats";

export const ATTACK_TYPES = Object.keys(ATTACKS) as AttackType[];

const schema = () =>
  labelled({
    ...notesSchema(),
    attackType: oneOf(ATTACK_TYPES),
    attackBonus: integer(0, -MAX_BASE, MAX_BASE),
    /** A formula without Strength, or blank for an attack that deals none. */
    damageDice: text(),
  });

export class AttackData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation> {
  static override defineSchema = schema;
}

export function attackData(item: Item.Implementation | null | undefined): AttackData | null {
  const system: unknown = item?.system;
  return system instanceof AttackData ? system : null;
}
