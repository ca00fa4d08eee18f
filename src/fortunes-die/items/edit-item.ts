// Adding an item from a typed line, and the item fields that need more than the usual reading.
import { readNumber, signOf } from "../../common/numbers";
import { addItems, editField } from "../../foundry/edit";
import { plainTextToHTML } from "../../foundry/html";
import { parseInteger, shortText, t } from "../../foundry/text";
import type { D20Data } from "../actors/actor-model";
import { readDamageDice } from "../changes/amount";
import { ABILITIES, MAX_AMOUNT, MAX_BASE } from "../rules/ability";
import { attackCheck, bonusOf, damageCheck } from "../rules/checks";
import { addToFormula } from "../rules/formula";
import { ATTACK_TYPES } from "../rules/stats";
import { readAttack, readGear, readSkill } from "../rules/typed-items";
import { nameOf } from "../words";
import { readWeight } from "./gear-model";

/** What is in a list's row for a new item. `choice` is the type of attack or the ability, once one has been chosen. */
export interface ItemDraft {
  text: string;
  choice: string;
}

/** A stat block's numbers include the base attack and the ability, which the sheet adds itself, so they are taken out. */
export function newAttack(data: D20Data, { text, choice }: ItemDraft) {
  const { name, type, toHit, dice, hasMore } = readAttack(shortText(text), (code) => [nameOf(code)]);
  const attackType = ATTACK_TYPES.find((code) => code === choice) ?? type;
  const isWhole = toHit !== null;
  const enhancement = Number(/^[+-]\d+(?= )/.exec(name)?.[0] ?? 0);
  const bonus = isWhole ? toHit - bonusOf(attackCheck(data, data.stats, attackType)) : enhancement;
  const included = isWhole ? bonusOf(damageCheck(data.stats, attackType)) : 0;
  return {
    name,
    attackType,
    attackBonus: parseInteger(bonus, "SF.Field.attackBonus", -MAX_BASE, MAX_BASE),
    damageDice: dice && addToFormula(readDamageDice(dice), -included),
    description: hasMore ? `<p>${plainTextToHTML(text)}</p>` : "",
  };
}

/** A number with a sign is the whole bonus, as stat blocks give it. */
export function newSkill({ stats }: D20Data, { text, choice }: ItemDraft) {
  const typed = readSkill(shortText(text), (code) => [nameOf(code), t(`SF.D20.Short.${code}`)]);
  const ability = ABILITIES.find((code) => code === choice) ?? typed.ability;
  const ranks = signOf(typed.ranks)
    ? Math.max(0, readNumber(typed.ranks) - stats.scores[ability].modifier)
    : typed.ranks;
  return { name: typed.name, ability, ranks: parseInteger(ranks, "SF.Field.ranks", 0, MAX_BASE) };
}

export function newGear(_data: D20Data, { text }: ItemDraft) {
  const { name, quantity, weight } = readGear(shortText(text));
  return { name, quantity: parseInteger(quantity, "SF.Field.quantity", 0, MAX_AMOUNT), weight: readWeight(weight) };
}

const READERS = { attack: newAttack, d20Skill: newSkill, gear: newGear };
export type ItemType = keyof typeof READERS;
export const ITEM_TYPES = Object.keys(READERS) as ItemType[];

export async function addTypedItem(data: D20Data, type: ItemType, draft: ItemDraft): Promise<void> {
  const { name, ...system } = READERS[type](data, draft);
  await addItems(data.parent, [{ type, name, system }]);
}

export const setDamageDice = (item: Item.Implementation, typed: string): Promise<void> =>
  editField(item, "system.damageDice", typed.trim() && readDamageDice(typed));

export const setWeight = (item: Item.Implementation, typed: string): Promise<unknown> =>
  item.update({ system: { weight: readWeight(typed) } });
