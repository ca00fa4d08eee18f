// The options of a `<select>`, for the `sf-options` partial.
import { t } from "../foundry/text";

export const optionsFrom = <Value>(values: readonly Value[], labelOf: (value: Value) => string, chosen: unknown) =>
  values.map((value) => ({ value, label: labelOf(value), selected: String(value) === String(chosen) }));

/** Codes, worded by the keys under `prefix`. */
export const optionsOf = (codes: readonly string[], prefix: string, chosen: unknown) =>
  optionsFrom(codes, (code) => t(`${prefix}.${code}`), chosen);
