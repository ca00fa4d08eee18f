// The options of a `<select>`, for the `sf-options` partial.
import { range } from "../common/numbers";
import { t } from "../foundry/text";
import { levelName, rankName } from "../small-fortune/rank-names";
import { PERFECT } from "../small-fortune/rules/rolls/rank";

const options = <Value>(values: readonly Value[], labelOf: (value: Value) => string, chosen: unknown) =>
  values.map((value) => ({ value, label: labelOf(value), selected: String(value) === String(chosen) }));

/** Codes, worded by the keys under `prefix`. */
export const optionsOf = (codes: readonly string[], prefix: string, chosen: unknown) =>
  options(codes, (code) => t(`${prefix}.${code}`), chosen);

export const rankOptions = (chosen?: unknown) => options(range(0, PERFECT), rankName, chosen);

export const levelOptions = (first: number, last: number, chosen?: number) =>
  options(range(first, last), levelName, chosen);
