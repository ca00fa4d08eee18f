// Dice that come from outside the roller's sheet: bonus dice, help, and the conditions of the scene.
import type { ActorRef } from "../../foundry/actors";
import { isRecord } from "../../foundry/guards";
import { parseInteger, shortText, t } from "../../foundry/text";
import type { Control } from "../../ui/view";
import { houseRules } from "../campaign/house-rules";
import { MAX_DIFFICULTY, type Modifier } from "../rules/rolls/plan";
import { sceneModifiers } from "./scene-conditions";

export interface Bonus {
  name: string;
  dice: number;
}

const readBonusDice = (given: unknown): number => parseInteger(given, "SF.Field.bonusDice", 0, MAX_DIFFICULTY);

/** Bonus dice as a macro or a link gives them: `2`, `"2 High ground"` or `{ name, dice }`. */
export function readBonus(given: unknown): Bonus {
  const [count = given, ...words] = typeof given === "string" ? given.trim().split(" ") : [];
  const { dice, name = "" }: { dice?: unknown; name?: unknown } = isRecord(given)
    ? given
    : { dice: count, name: words.join(" ") };
  return { dice: readBonusDice(dice), name: shortText(name) };
}

/** Applies one field of the `sf-bonus` partial. Naming a bonus makes it at least one die. */
export function editBonus(bonus: Bonus, { name, value }: Control): void {
  if (name === "bonusDice") bonus.dice = readBonusDice(value);
  else Object.assign(bonus, { name: value, dice: bonus.name || !value ? bonus.dice : bonus.dice || 1 });
}

/** "High ground +2", or blank. */
export const bonusText = ({ name, dice }: Bonus): string => (dice ? `${name || t("SF.Field.bonusDice")} +${dice}` : "");

export const bonusModifier = (bonus: Bonus): Modifier => (bonus.name ? bonus : { ...bonus, kind: "bonus" });

export const helpCounts = (): boolean => houseRules().helpers > 0;

export interface Extras {
  /** What the GM has set. */
  modifiers?: readonly Modifier[];
  bonus?: Bonus;
  /** Those whom the roller names. */
  helpers?: ActorRef[];
  /** Those who have pressed Help on the request. More may while the dialog is open. */
  offeredHelp?: () => ActorRef[];
  /** The names of the scene's conditions that have no bearing on this roll. */
  ignored?: string[];
}

export function modifiersOf({ modifiers = [], bonus, helpers = [], offeredHelp, ignored = [] }: Extras): Modifier[] {
  const names = new Map([...(offeredHelp?.() ?? []), ...helpers].map(({ uuid, name }) => [uuid, name]));
  return [
    ...sceneModifiers().filter(({ name }) => !ignored.includes(name)),
    ...modifiers,
    ...(bonus ? [bonusModifier(bonus)] : []),
    { kind: "help", name: [...names.values()].join(", "), dice: Math.min(names.size, houseRules().helpers) },
  ];
}
