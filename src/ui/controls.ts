// Runs the action behind a click, a changed field or Enter, in the same way on sheets, windows and cards.
import { report } from "../foundry/text";
import { asTyped } from "./morph";
import { openRule } from "./rules-page";
import type { Action, Actions, Control } from "./view";

export interface Screen<Subject> {
  subject(): Subject;
  /** Called after each action, whether or not it went through. */
  redraw(): unknown;
}

/** Runs an action by its name, if the screen has one. Resolves to false if it was refused. */
type Dispatch = (name: string, event: Event, element: HTMLElement) => unknown;

/** What every screen can do. */
export const commonActions: Actions<unknown> = {
  rule: (_subject, { data }) => openRule(data.term ?? ""),
};

const formFields = (element: HTMLElement): HTMLInputElement[] => [
  ...(element.closest("[data-form]")?.querySelectorAll<HTMLInputElement>("[data-field]") ?? []),
];

function controlOf(event: Event, element: HTMLElement): Control {
  const root = element.closest(".small-fortune");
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

const busy = new WeakSet<Element>();
/** Set when leaving a field was refused, so that the click which left it does not act on the old value. */
let fieldRefused = false;

async function press(run: () => Promise<unknown>, element: HTMLElement): Promise<void> {
  const typed = formFields(element).filter((field) => asTyped(field) && field.value !== field.defaultValue);
  // While a control is at work, only newly typed text makes a second press mean something.
  if (busy.has(element) && !typed.length) return;
  if (!("repeat" in element.dataset)) busy.add(element);
  const sent = new Map(typed.map((field) => [field, field.value]));
  const running = run();
  // Cleared at once, for a fast typist, and given back if the action is refused.
  for (const field of typed) field.value = field.defaultValue;
  await running.catch((error: unknown) => {
    report(error);
    for (const [field, value] of sent) if (field.value === field.defaultValue) field.value = value;
  });
  busy.delete(element);
}

async function save(run: () => Promise<unknown>, field: HTMLInputElement): Promise<boolean> {
  const { value } = field;
  try {
    await run();
    return true;
  } catch (error) {
    report(error);
    fieldRefused = true;
    return false;
  } finally {
    // Saved or refused, it no longer holds unsaved typing, so the redraw shows what is stored.
    if (asTyped(field)?.value === value) field.defaultValue = value;
  }
}

/** Runs an action and redraws its screen. Resolves to false if a changed field was refused. */
export async function runAction<Subject>(
  action: Action<Subject>,
  screen: Screen<Subject>,
  event: Event,
  element: HTMLElement,
): Promise<boolean> {
  const run = async () => action(screen.subject(), controlOf(event, element));
  if (event.type === "click") {
    event.preventDefault();
    event.stopPropagation();
    const { detail } = event as MouseEvent;
    if ((detail > 1 && !("repeat" in element.dataset)) || (fieldRefused && detail)) return true;
  }
  let accepted = true;
  if (event.type === "change") accepted = await save(run, element as HTMLInputElement);
  // Half-typed text is no error yet.
  else if (event.type === "input") await run().catch(() => {});
  else await press(run, element);
  screen.redraw();
  return accepted;
}

const changeAction = (field: HTMLElement) => field.dataset.change ?? (field.hasAttribute("name") ? "edit" : "");

/** Connects the fields under `root` to their actions. */
export function listenToFields(root: HTMLElement, dispatch: Dispatch): void {
  root.addEventListener("pointerdown", () => (fieldRefused = false));

  root.addEventListener("change", (event) => {
    const field = event.target as HTMLInputElement;
    if (asTyped(field)?.defaultValue !== field.value) dispatch(changeAction(field), event, field);
  });

  // A `data-live` field takes effect as it is typed.
  root.addEventListener("input", (event) => {
    const field = event.target as HTMLElement;
    if ("live" in field.dataset) dispatch(changeAction(field), event, field);
  });

  // A click leaves the focus on a button too, and the Space that follows is not meant for it.
  let byKeyboard = false;
  root.addEventListener("focusin", ({ target }) => {
    byKeyboard = (target as Element).matches("button:focus-visible, summary:focus-visible");
  });

  async function enter(event: Event, field: HTMLInputElement): Promise<void> {
    const action = field.closest<HTMLElement>("[data-enter]")?.dataset.enter ?? "";
    const unsaved = asTyped(field) && field.value !== field.defaultValue;
    const refused = unsaved && (await dispatch(changeAction(field), new Event("change"), field)) === false;
    if (!refused) dispatch(action, event, field);
  }

  root.addEventListener("keydown", (event) => {
    const field = event.target as HTMLInputElement;
    // Foundry takes Tab to cycle tokens and Space to pause, unless the focus is in a field or on a form's button.
    if (event.key === "Tab" || (event.key === " " && byKeyboard)) event.stopPropagation();
    if (event.key !== "Enter" || event.isComposing || !field.matches("input")) return;
    event.preventDefault();
    void enter(event, field);
  });
}

/** A card is no application, so it needs a click listener of its own. */
export function listenToCard<Subject>(root: HTMLElement, actions: Actions<Subject>, screen: Screen<Subject>): void {
  const dispatch: Dispatch = (name, event, element) => {
    const action = actions[name] ?? commonActions[name];
    return action && runAction(action, screen, event, element);
  };
  listenToFields(root, dispatch);
  root.addEventListener("click", (event) => {
    const element = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (element && root.contains(element)) dispatch(element.dataset.action ?? "", event, element);
  });
}
