// Tells whether two controls, from before and after a redraw, are the same one to the person using them.
// The element alone cannot say: a redraw may reuse it for another control, and Foundry replaces whole cards.

export const CONTROLS = "[data-action], input, select, textarea, summary";

/** The `data-*` values of an element and those around it, within its screen. The nearest wins. */
export function dataAround(element: HTMLElement): Record<string, string | undefined> {
  const screen = element.closest(".small-fortune");
  let data = {};
  for (let at: HTMLElement | null = element; at && at !== screen; at = at.parentElement)
    data = Object.assign({}, at.dataset, data);
  return data;
}

export interface Identity {
  element: HTMLElement;
  /** Its action or field name, and the row that it is in. */
  role: string;
  label: string;
  /** Blank where the value changes with use: for fields, and for `data-repeat` buttons such as + and −. */
  value: string;
}

export function identify(element: HTMLElement): Identity {
  const data = Object.entries(dataAround(element)).filter(([key]) => !key.startsWith("tooltip"));
  const hasFixedValue = element.matches("button:not([data-repeat]), [type=checkbox], [type=radio]");
  return {
    element,
    role: JSON.stringify([element.tagName, element.getAttribute("name"), data]),
    label: element.getAttribute("aria-label") ?? element.textContent.trim(),
    value: (hasFixedValue && element.getAttribute("value")) || "",
  };
}

/** A label may change as long as the element is the same, as when it holds a count. */
export const isSameControl = (a: Identity, b: Identity): boolean =>
  a.role === b.role && a.value === b.value && (a.element === b.element || a.label === b.label);

/** The control under `root` that was identified earlier, if it is still there and can be used. */
export function findControl(root: HTMLElement, wanted: Identity): HTMLElement | undefined {
  const matches = (element: HTMLElement) => !element.matches(":disabled") && isSameControl(identify(element), wanted);
  if (root.contains(wanted.element) && matches(wanted.element)) return wanted.element;
  return [...root.querySelectorAll<HTMLElement>(CONTROLS)].find(matches);
}
