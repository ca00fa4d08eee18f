import { isIntegerBetween, readNumber } from "../common/numbers";

type Values = Record<string, string | number>;

/** Translated plain text. Templates escape it; anything else that takes HTML must do so itself. */
export const t = (key: string, values: Values = {}): string =>
  game.i18n.format(key, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)])));

let plurals: Intl.PluralRules | undefined;

/** French counts 0 as singular. A language that we lack shows English texts, so it counts as English does. */
function isSingular(count: number): boolean {
  // The Unicode rules make 0 singular in Brazil too, where people write "0 pontos".
  if (!count && game.i18n.lang === "pt-BR") return false;
  plurals ??= new Intl.PluralRules(
    [...game.system.languages].find(({ lang }) => lang === game.i18n.lang)?.lang ?? "en",
  );
  return plurals.select(Math.abs(count)) === "one";
}

/** Text that depends on a count, from the keys `<key>.one` and `<key>.other`. */
export const plural = (key: string, count: number, values: Values = {}): string =>
  t(`${key}.${isSingular(count) ? "one" : "other"}`, { count, ...values });

/** An action that is turned down for a reason the person can act on. Nothing has been changed. */
export class Refusal extends Error {
  constructor(key: string, values?: Values) {
    super(t(key, values));
  }
}

export function refuse(key: string, values?: Values): never {
  throw new Refusal(key, values);
}

/** An integer in range, from a macro's argument or typed text, or a refusal naming the field by its label key. */
export function parseInteger(given: unknown, label: string, min: number, max: number): number {
  const value = readNumber(given);
  if (isIntegerBetween(value, min, max)) return value;
  return refuse("SF.Refusal.Number", { label: t(label), min, max, value: String(given).slice(0, 40) });
}

/** Where a number or one of some names is wanted, refuses any other word by listing those names. */
export function refuseWord(given: unknown, label: string, names: string[]): void {
  if (typeof given !== "string" || !/\p{L}/u.test(given)) return;
  refuse("SF.Refusal.UnknownName", { label: t(label), value: given.slice(0, 40), names: names.join(", ") });
}

/** The most characters in a reason, a wound's name or any other short text that is stored with an action. */
export const MAX_LABEL = 200;

export function shortText(given: unknown): string {
  if (typeof given !== "string") refuse("SF.Refusal.Text");
  return given.length > MAX_LABEL ? refuse("SF.Refusal.Long", { max: MAX_LABEL }) : given.trim();
}

/** Shows plain text as a notification, which Foundry would otherwise read as HTML. */
export function notify(
  text: string,
  type: "info" | "warn" | "error" = "info",
  options: { permanent?: boolean } = {},
): void {
  ui.notifications[type](foundry.utils.escapeHTML(text), options);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Tells the person why something did not happen. */
export function report(error: unknown): void {
  if (error instanceof Refusal) return notify(error.message, "warn");
  notify(t("SF.Refusal.Failed", { cause: messageOf(error) }), "error");
  console.warn(error);
}

/** Whether a document may be given this name. If not, the user is told why. */
export function acceptsName(name: string | null | undefined): boolean {
  const fits = (name?.length ?? 0) <= MAX_LABEL;
  if (!fits) notify(t("SF.Refusal.Long", { max: MAX_LABEL }), "warn");
  return fits;
}
