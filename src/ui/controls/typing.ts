import { identify } from "./identity";

/** Elements are told apart by selector throughout: in a detached window, `instanceof` is false for them. */
export const isTextField = (element: Element): element is HTMLInputElement =>
  element.matches("textarea, input:not([type=checkbox], [type=radio])");

export const hasUnsentText = (element: Element): boolean =>
  isTextField(element) && element.value !== element.defaultValue;

/** Gives unsent text back to a `[data-field]` input that returns after it was hidden, closed or replaced. */
export class Drafts {
  readonly #fields = new Map<string, HTMLInputElement>();

  /** Call this whenever `root` has been drawn. */
  restore(root: HTMLElement): void {
    for (const field of root.querySelectorAll<HTMLInputElement>("input[data-field], textarea[data-field]")) {
      const { role } = identify(field);
      const earlier = this.#fields.get(role);
      if (earlier && !root.contains(earlier) && hasUnsentText(earlier)) field.value = earlier.value;
      this.#fields.set(role, field);
    }
  }
}
