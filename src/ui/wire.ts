import { report } from "../foundry/text";
import { asTyped, morph } from "./morph";
import { forgetRow } from "./rows";
import { openRule } from "./rules-page";
import type { Actions, Control } from "./view";

interface Wiring<Subject> {
  subject(): Subject;
  actions(): Actions<Subject> | undefined;
  /** Called after each action, whether or not it went through. `hasFields` if it was one that may leave a field to reset. */
  redraw(hasFields: boolean): unknown;
}

/** What every view can do. */
const COMMON: Actions<unknown> = {
  rule: async (_subject, { data }) => openRule(data.term ?? ""),
};

const formFields = (element: HTMLElement): HTMLInputElement[] => [
  ...(element.closest("[data-form]")?.querySelectorAll<HTMLInputElement>("[data-field]") ?? []),
];

function controlOf(event: Event, element: HTMLElement, root: HTMLElement): Control {
  let data: Control["data"] = {};
  for (let at: HTMLElement | null = element; at && at !== root; at = at.parentElement)
    data = Object.assign({}, at.dataset, data);
  const field = element as HTMLInputElement;
  return {
    event,
    element,
    data,
    name: element.getAttribute("name") ?? "",
    value: field.value ?? "",
    checked: element.matches("[type=checkbox]") ? field.checked : null,
    fields: Object.fromEntries(formFields(element).map(({ dataset, value }) => [dataset.field, value])),
    shift: !!(event as MouseEvent).shiftKey,
  };
}

/** The markup that each element shows, or null if its fields may no longer agree with that. */
const shown = new WeakMap<HTMLElement, string | null>();

/** Shows a view's markup in an element, with its controls working. */
export function show<Subject>(root: HTMLElement, html: string, wiring: Wiring<Subject>): void {
  if (!shown.has(root)) wire(root, wiring);
  // Foundry's own redraw and the one after an action mostly come to the same, and the page is the costly part.
  if (shown.get(root) === html) return;
  shown.set(root, html);
  morph(root, html);
}

/** Connects a view's controls to its action table. Refusals and failures reach the person as notifications. */
function wire<Subject>(root: HTMLElement, wiring: Wiring<Subject>): void {
  const busy = new WeakSet<Element>();
  // Set when leaving a field was refused, so that the click which left it does not act on the old value.
  let spoiled = false;

  const find = (name = "") => wiring.actions()?.[name] ?? COMMON[name];
  const run = async (name: string | undefined, event: Event, element: HTMLElement) =>
    find(name)?.(wiring.subject(), controlOf(event, element, root));
  const changeAction = (field: HTMLElement) =>
    field.dataset.change ?? (field.hasAttribute("name") ? "edit" : undefined);

  function distrust(control: HTMLElement): void {
    shown.set(root, null);
    forgetRow(root, control);
  }

  async function press(name: string | undefined, event: Event, element: HTMLElement): Promise<void> {
    const typed = formFields(element).filter((field) => asTyped(field) && field.value !== field.defaultValue);
    // While a control is at work, only newly typed text makes a second press mean something.
    if (busy.has(element) && !typed.length) return;
    if (!("repeat" in element.dataset)) busy.add(element);
    const sent = typed.map((field) => [field, field.value] as const);
    const hasFields = formFields(element).length > 0;
    const running = run(name, event, element);
    // Cleared at once, for a fast typist, and given back if the action is refused.
    for (const field of typed) field.value = field.defaultValue;
    await running.catch((error: unknown) => {
      report(error);
      for (const [field, value] of sent) if (field.value === field.defaultValue) field.value = value;
    });
    busy.delete(element);
    if (hasFields) distrust(element);
    wiring.redraw(hasFields);
  }

  async function save(event: Event, field: HTMLInputElement): Promise<boolean> {
    const { value } = field;
    const saved = await run(changeAction(field), event, field).then(
      () => true,
      (error: unknown) => {
        report(error);
        spoiled = true;
        return false;
      },
    );
    // Saved or refused, it no longer holds unsaved typing, so the redraw shows what is stored.
    if (asTyped(field)?.value === value) field.defaultValue = value;
    distrust(field);
    wiring.redraw(true);
    return saved;
  }

  root.addEventListener("pointerdown", () => (spoiled = false));

  root.addEventListener("click", (event) => {
    const element = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!element || !root.contains(element) || !find(element.dataset.action)) return;
    event.preventDefault();
    event.stopPropagation();
    const extraClick = event.detail > 1 && !("repeat" in element.dataset);
    if (!extraClick && !(spoiled && event.detail)) void press(element.dataset.action, event, element);
  });

  root.addEventListener("change", (event) => {
    const field = event.target as HTMLInputElement;
    const unchanged = asTyped(field)?.defaultValue === field.value;
    if (changeAction(field) && !unchanged) void save(event, field);
  });

  // A `data-live` field takes effect as it is typed. Half-typed text is no error yet.
  root.addEventListener("input", (event) => {
    const field = event.target as HTMLElement;
    if ("live" in field.dataset) run(changeAction(field), event, field).then(() => wiring.redraw(true), Boolean);
  });

  // A click leaves the focus on a button too, and the Space that follows is not meant for it.
  let byKeyboard = false;
  root.addEventListener("focusin", ({ target }) => {
    byKeyboard = (target as Element).matches("button:focus-visible, summary:focus-visible");
  });

  root.addEventListener("keydown", (event) => {
    const field = event.target as HTMLInputElement;
    // Foundry takes Tab to cycle tokens and Space to pause, unless the focus is in a field or on a form's button.
    if (event.key === "Tab" || (event.key === " " && byKeyboard)) event.stopPropagation();
    if (event.key !== "Enter" || event.isComposing || !field.matches("input")) return;
    event.preventDefault();
    const unsaved = changeAction(field) && asTyped(field) && field.value !== field.defaultValue;
    const action = field.closest<HTMLElement>("[data-enter]")?.dataset.enter;
    void Promise.resolve(!unsaved || save(event, field)).then(async (ready) => {
      if (ready && action) await press(action, event, field);
    });
  });
}
