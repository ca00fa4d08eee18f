import { Refusal, refuse, t } from "../foundry/text";

/** It throws if it fails, and may say what Foundry did. */
export type Check = () => Promise<string | void>;

/** By id. The title of each is the text `SF.Check.Name.<id>`. */
export type Checks = Record<string, Check>;

export interface Step {
  /** Its group and its own id, which are the same in every language. */
  id: string;
  title: string;
  check: Check;
}

/** The check could not be made here, which is neither a pass nor a failure. */
export class Untestable extends Error {}

export const observed = (outcome: string, values?: Record<string, string | number>): string =>
  t(`SF.Check.Saw.${outcome}`, values);

/** Foundry answered, but not as expected. */
export class Mismatch extends Refusal {}

/** Fails unless each member of `found` is as `wanted`. */
export function expectSame<Facts extends object>(found: Record<keyof Facts, unknown>, wanted: Facts): void {
  for (const what of Object.keys(wanted) as (keyof Facts & string)[]) {
    const values = { what, found: JSON.stringify(found[what] ?? null), wanted: JSON.stringify(wanted[what] ?? null) };
    if (values.found !== values.wanted) throw new Mismatch("SF.Check.Differs", values);
  }
}

/** Waits for something that Foundry does in its own time. */
export async function eventually<Found>(inspect: () => Found, seconds = 3): Promise<Found> {
  for (let tries = 0; tries < seconds * 20 && !inspect(); tries++) await pause(50);
  return inspect();
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The classes of the icons on all that has been drawn. */
export const drawnIcons = new Set<string>();

/** Fails unless a view has drawn something there, with every text translated. */
export function expectDrawn(element: Element | null | undefined): void {
  if (!element?.children.length) refuse("SF.Check.Blank");
  const labels = element.innerHTML.match(/ (?:aria-label|data-tooltip-text|placeholder)="[^"]*"/g) ?? [];
  const [key] = /(?:SF|TYPES)\.[A-Z][\w.]*/.exec([element.textContent, ...labels].join(" ")) ?? [];
  if (key) refuse("SF.Check.RawKey", { key });
  for (const icon of element.querySelectorAll("i.fa-solid, i.fa-regular")) drawnIcons.add(icon.className);
}
