// Runs the action behind a click, a changed field or Enter, in the same way on sheets, windows and cards.
import { report } from "../../foundry/text";
import type { Action, Control } from "../view";
import { dataAround, findControl, identify, isSameControl } from "./identity";
import { slidUnderPointer } from "./pointer";
import { queueUse, queuedUses, usesBefore } from "./queue";
import { hasUnsentText, isTextField } from "./typing";

export interface Screen<Subject> {
  /** The same for every copy of one card. */
  id: string;
  subject(): Subject;
  /** Null once it is closed. */
  root(): HTMLElement | null;
  redraw(): Promise<unknown>;
}

type Run = (control: Control) => Promise<unknown>;

/** Two presses this many milliseconds apart are a double click, even if the browser counts them as two single ones. */
const DOUBLE_PRESS = 200;

const formFields = (element: HTMLElement): HTMLInputElement[] => [
  ...(element.closest("[data-form]")?.querySelectorAll<HTMLInputElement>("[data-field]") ?? []),
];

function controlOf(event: Event, element: HTMLElement): Control {
  const field = element as HTMLInputElement;
  return {
    event,
    element,
    data: dataAround(element),
    name: element.getAttribute("name") ?? "",
    value: field.value ?? "",
    checked: element.matches("[type=checkbox]") ? field.checked : null,
    fields: Object.fromEntries(formFields(element).map(({ dataset, value }) => [dataset.field, value])),
    shift: !!(event as MouseEvent).shiftKey,
  };
}

/** Resolves to whether the work went through, and tells the person why if it did not. */
const attempt = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    (error: unknown) => {
      report(error);
      return false;
    },
  );

/** Resolves once the element's window has painted, or soon if that window has just been hidden or closed. */
const afterPaint = ({ ownerDocument: { defaultView } }: HTMLElement): Promise<void> =>
  new Promise((resolve) => {
    defaultView?.requestAnimationFrame(() => defaultView.setTimeout(resolve));
    setTimeout(resolve, 100);
  });

/**
 * The form's typed text is cleared at once, for a fast typist, and given back if the action is refused. With no such
 * text, the busy mark is painted first, so that a press shows at once however long its action takes.
 */
async function submit(run: Run, control: Control, typed: HTMLInputElement[]): Promise<boolean> {
  const sent = new Map(typed.map((field) => [field, field.value]));
  if (!typed.length) await afterPaint(control.element);
  const running = run(control);
  for (const field of typed) field.value = field.defaultValue;
  if (await attempt(running)) return true;
  for (const [field, value] of sent) if (!hasUnsentText(field)) field.value = value;
  return false;
}

/** A press that has to wait acts on its control as that is by then, and on nothing if the control is gone. */
async function press(run: Run, screen: Screen<unknown>, event: Event, element: HTMLElement): Promise<boolean> {
  const control = identify(element);
  // What is typed while it waits is meant for a later press.
  const { fields } = controlOf(event, element);
  const typed = formFields(element).filter(hasUnsentText);
  // Newly typed text makes a press a new request, which waits for nothing.
  const earlier = typed.length ? [] : usesBefore(screen.id, control);
  const last = earlier.findLast((use) => isSameControl(use.control, control));
  if (last?.window?.rendered) {
    last.window.bringToFront();
    return true;
  }
  if (last && !("repeat" in element.dataset) && Date.now() - last.time < DOUBLE_PRESS) return true;

  const ahead = earlier.filter(({ window }) => !window);
  const current = async () => {
    // An impatient click must not open the same dialog again.
    if (ahead.some((use) => use.window && isSameControl(use.control, control))) return undefined;
    await screen.redraw();
    const root = screen.root();
    return root && findControl(root, control);
  };
  return queueUse(screen.id, control, ahead, async (use) => {
    const target = ahead.length ? await current() : element;
    use.waits = false;
    const accepted = !target || (await submit(run, { ...controlOf(event, target), fields }, typed));
    use.unmark();
    await screen.redraw();
    return accepted;
  });
}

/** Saves the changes to a field in the order they were made. Until then, no redraw touches the field. */
function save(run: () => Promise<unknown>, screen: Screen<unknown>, field: HTMLInputElement): Promise<boolean> {
  const control = identify(field);
  // It no longer holds unsent text, so the redraw that follows shows what is stored.
  if (isTextField(field)) field.defaultValue = field.value;
  return queueUse(screen.id, control, queuedUses(screen.id, control), async (use) => {
    use.waits = false;
    // An arrow key that is held down makes many changes, of which only the last matters.
    const later = queuedUses(screen.id, control).findLast((other) => other.control.element === field) !== use;
    const accepted = (later && field.type === "number") || (await attempt(run()));
    use.unmark();
    void screen.redraw();
    return accepted;
  });
}

/** Set when leaving a field was refused, so that the click which left it does not act on the old value. */
let fieldRefused = false;
export const startClick = (): void => void (fieldRefused = false);

function isMeant(click: MouseEvent, element: HTMLElement): boolean {
  const byKeyboard = !click.detail;
  if (byKeyboard) return true;
  if (slidUnderPointer(click, element) || fieldRefused) return false;
  return click.detail === 1 || "repeat" in element.dataset;
}

/** Runs an action and redraws its screen. Resolves to false if the action was refused. */
export async function runAction<Subject>(
  action: Action<Subject>,
  screen: Screen<Subject>,
  event: Event,
  element: HTMLElement,
): Promise<boolean> {
  const runWith = async (control: Control) => action(screen.subject(), control);

  if (event.type === "input") {
    // Half-typed text is no error yet.
    await runWith(controlOf(event, element)).then(() => screen.redraw(), Boolean);
    return true;
  }
  if (event.type === "change") {
    const control = controlOf(event, element);
    const accepted = await save(() => runWith(control), screen, element as HTMLInputElement);
    fieldRefused ||= !accepted;
    return accepted;
  }
  if (event.type === "click") {
    event.preventDefault();
    event.stopPropagation();
    if (!isMeant(event as MouseEvent, element)) return true;
  }
  return press(runWith, screen, event, element);
}
