import { INVISIBLE } from "./words";

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The whole numbers from `first` to `last`, both included. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

/** "+2", "+0" or "−1", with a real minus sign. */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const isIntegerBetween = (value: unknown, min: number, max: number): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;

/** Guards the public rules functions, which macros call with whatever they have. */
export function assertInteger(name: string, value: unknown, min: number, max: number): asserts value is number {
  if (!isIntegerBetween(value, min, max)) {
    throw new RangeError(
      `${name} must be a whole number from ${min} to ${max}, not ${typeof value === "string" ? `the text "${value}"` : String(value)}.`,
    );
  }
}

/** Typed numbers with ordinary digits and signs, whichever keyboard or page they came from. */
export const plainSigns = (typed: string): string =>
  typed
    .replace(INVISIBLE, "")
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .trim();

/** "+" or "-" before a typed number, or "". Typed over a total, a sign makes the number a change. */
export const signOf = (typed: string): string => /^[+-](?= ?\d)/.exec(plainSigns(typed))?.[0] ?? "";

/** A number as people type it (" 3 ", "+3", "−1", full-width digits); NaN for anything else, blank included. */
export function readNumber(typed: unknown): number {
  if (typeof typed !== "string") return typeof typed === "number" ? typed : NaN;
  const text = plainSigns(typed).replace(/^([+-]) /, "$1");
  return /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : NaN;
}
