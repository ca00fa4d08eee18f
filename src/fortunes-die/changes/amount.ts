import { refuse } from "../../foundry/text";
import { convertDamage, MAX_AMOUNT } from "../rules/ability";
import { FORMULA_LIMITS, readFormula, type Formula } from "../rules/formula";

/** A typed number or formula that can come to at least `least`, or a refusal naming what is wrong with it. */
export function readAmount(given: unknown, least = 1): Formula {
  const typed = typeof given === "string" || typeof given === "number" ? String(given) : "";
  const values = { ...FORMULA_LIMITS, max: MAX_AMOUNT, value: typed.slice(0, 40) };
  const formula = readFormula(typed);
  if (typeof formula === "string") refuse(`SF.D20.Formula.${formula}`, values);
  if (formula.max < least) refuse("SF.D20.Formula.negative", values);
  return formula.max <= MAX_AMOUNT && formula.min >= -MAX_AMOUNT ? formula : refuse("SF.D20.Formula.large", values);
}

/** An attack's damage without Strength, which may be what makes it positive. */
export const readDamageDice = (typed: string): string => readAmount(typed, -MAX_AMOUNT).text;

/** What a total counts as: never less than nothing, and halved if it was listed for the old scores. */
export const effectiveAmount = (total: number, halve = false): number =>
  Math.max(0, halve ? convertDamage(total) : total);

/** An amount and how it came about. */
export interface Amount {
  amount: number;
  rolled?: number;
  halved?: boolean;
  roll?: Roll;
}

export async function rollAmount({ text, max, hasDice }: Formula, halved = false): Promise<Amount> {
  const roll = hasDice ? await new Roll(text).evaluate() : undefined;
  const rolled = roll?.total ?? max;
  return { amount: effectiveAmount(rolled, halved), rolled, halved, roll };
}
