// Connects fields, keys and a card's buttons to their actions. An application's buttons are connected by core.
import { openRule } from "../rules-page";
import type { Actions } from "../view";
import { followPointer } from "./pointer";
import { runAction, startClick, type Screen } from "./run-action";
import { hasUnsentText, isTextField } from "./typing";

/** Runs an action by its name, if the screen has one. Resolves to false if it was refused. */
export type Dispatch = (name: string, event: Event, element: HTMLElement) => unknown;

/** What every screen can do. */
export const commonActions: Actions<unknown> = {
  rule: (_subject, { data }) => openRule(data.term ?? ""),
};

const changeAction = (field: HTMLElement) => field.dataset.change ?? (field.hasAttribute("name") ? "edit" : "");
const enterAction = (field: HTMLElement) => field.closest<HTMLElement>("[data-enter]")?.dataset.enter ?? "";

/** Sends the text left in each `[data-autosave]` form, as Enter would. Resolves to false if any of it was refused. */
export async function submitAutosaveForms(root: HTMLElement, dispatch: Dispatch): Promise<boolean> {
  const fields = [...root.querySelectorAll<HTMLElement>("[data-autosave] [data-field]")].filter(hasUnsentText);
  const results = fields.map(async (field) => dispatch(enterAction(field), new Event("submit"), field));
  return !(await Promise.all(results)).includes(false);
}

export function listenToFields(root: HTMLElement, dispatch: Dispatch): void {
  root.addEventListener("pointerover", () => followPointer(root.ownerDocument));
  root.addEventListener("pointerdown", startClick);

  root.addEventListener("change", (event) => {
    const field = event.target as HTMLElement;
    if (!isTextField(field) || hasUnsentText(field)) dispatch(changeAction(field), event, field);
  });

  // A rich text editor grows as it opens, mostly at the foot of a sheet.
  const reveal = ({ target }: Event) =>
    requestAnimationFrame(() => (target as Element).scrollIntoView({ block: "nearest" }));
  root.addEventListener("open", reveal, { capture: true });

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

  async function enter(event: Event, field: HTMLElement): Promise<void> {
    const action = enterAction(field);
    const saving =
      hasUnsentText(field) && changeAction(field) && dispatch(changeAction(field), new Event("change"), field);
    if (!saving || (await Promise.resolve(saving))) dispatch(action, event, field);
  }

  root.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    // Foundry takes Tab to cycle tokens and Space to pause, unless the focus is in a field or on a form's button.
    if (event.key === "Tab" || (event.key === " " && byKeyboard)) event.stopPropagation();
    if (event.key !== "Enter" || event.isComposing) return;
    // A key that is held down is one press.
    if (event.repeat && target.matches("input, button:not([data-repeat])")) return event.preventDefault();
    if (!target.matches("input")) return;
    event.preventDefault();
    void enter(event, target);
  });
}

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
