// An actor's attacks, skills and gear, as the sheet, the printed page and the exported text show them.
import { clamp, signed, sum } from "../../common/numbers";
import type { Stored } from "../../foundry/documents/data-model";
import { sortedItems } from "../../foundry/items";
import { plural, Refusal, t } from "../../foundry/text";
import { summary } from "../../ledger/post";
import { optionsOf } from "../../ui/options";
import type { D20Data } from "../actors/actor-model";
import { ABILITIES } from "../rules/ability";
import { attackCheck, bonusOf, damageCheck, skillCheck } from "../rules/checks";
import { addToFormula } from "../rules/formula";
import { LOADS } from "../rules/load";
import { ATTACK_TYPES } from "../rules/stats";
import { nameOf } from "../words";
import { attackData, type AttackData } from "./attack-model";
import { newAttack, newGear, newSkill, type ItemDraft, type ItemType } from "./edit-item";
import { carriedLoad, gearOf, type GearData } from "./gear-model";
import { skillsOf, type D20SkillData } from "./skill-model";

const pounds = (weight: number): string => t("SF.D20.Pounds", { weight: weight.toLocaleString(game.i18n.lang) });

const itemRow = ({ id, name, _source }: Item.Implementation) => ({ id, name, source: _source.system });

function attackView(data: D20Data, { attackType, attackBonus, damageDice }: Omit<Stored<AttackData>, "gmNotes">) {
  const damage = damageDice && addToFormula(damageDice, bonusOf(damageCheck(data.stats, attackType)));
  return {
    kind: nameOf(attackType),
    choices: optionsOf(ATTACK_TYPES, "SF.D20.Name", attackType),
    bonus: signed(bonusOf(attackCheck(data, data.stats, attackType, attackBonus))),
    damage: damage.replace(/\b[+-]/g, " $& "),
  };
}

const skillView = ({ stats }: D20Data, { ability, ranks }: Pick<D20SkillData, "ability" | "ranks">) => ({
  ability: t(`SF.D20.Short.${ability}`),
  choices: optionsOf(ABILITIES, "SF.D20.Short", ability),
  bonus: signed(bonusOf(skillCheck(stats, ability, ranks))),
  ranks: plural("SF.D20.Count.ranks", ranks),
});

const gearView = ({ quantity, weight }: Pick<GearData, "quantity" | "weight">) => ({
  count: quantity === 1 ? "" : `×${quantity}`,
  weight: weight ? pounds(quantity * weight) : "",
});

function skillPointsView({ parent, stats: { skillPoints } }: D20Data) {
  const spent = sum(skillsOf(parent).map(({ ranks }) => ranks));
  return {
    text: t("SF.D20.PointsSpent", { spent, points: skillPoints }),
    excess: spent > skillPoints && plural("SF.D20.Count.excess", spent - skillPoints),
  };
}

function loadView({ parent, stats }: D20Data) {
  const { weight, limits, level } = carriedLoad(parent, stats);
  return {
    text: summary(pounds(weight), t(`SF.D20.Load.${level}`)),
    over: level === "over",
    percent: weight && clamp(Math.round((100 * weight) / limits.heavy), 0, 100),
    limits: LOADS.map((load) => t(`SF.D20.LoadLimit.${load}`, { weight: pounds(limits[load]) })),
  };
}

export const itemLists = (data: D20Data) => ({
  attacks: sortedItems(data.parent).flatMap((item) => {
    const attack = attackData(item);
    return attack ? { ...itemRow(item), ...attackView(data, attack) } : [];
  }),
  skills: skillsOf(data.parent).map((skill) => ({ ...itemRow(skill.parent), ...skillView(data, skill) })),
  gear: gearOf(data.parent).map((gear) => ({ ...itemRow(gear.parent), ...gearView(gear), stowed: gear.stowed })),
  skillPoints: skillPointsView(data),
  load: loadView(data),
});

function understood(data: D20Data, type: ItemType, draft: ItemDraft) {
  if (type === "attack") {
    const attack = newAttack(data, draft);
    const { kind, bonus, damage, choices } = attackView(data, attack);
    const parts = [t("SF.D20.ToHit", { bonus }), damage && t("SF.D20.Did.d20Hurt", { amount: damage })];
    return { choices, text: summary(attack.name, kind, ...parts) };
  }
  if (type === "d20Skill") {
    const skill = newSkill(data, draft);
    const { ability, ranks, bonus, choices } = skillView(data, skill);
    return { choices, text: summary(skill.name, ability, ranks, bonus) };
  }
  const gear = newGear(data, draft);
  return { text: summary(gear.name, ...Object.values(gearView(gear))) };
}

/** For the `sf-d20-add` partial: what the typed line would add, or why it cannot. */
export function draftView(data: D20Data, type: ItemType, draft: ItemDraft) {
  const row = { type, name: t(`TYPES.Item.${type}`), example: t(`SF.D20.Example.${type}`) };
  try {
    const { choices, text } = understood(data, type, draft);
    return { ...row, choices, text: draft.text.trim() && text };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...row, choices: understood(data, type, { ...draft, text: "" }).choices, problem: error.message };
  }
}
