import { preloadTemplates, templatePath } from "./templates";

/** The control that was used. */
export interface Control {
  event: Event;
  element: HTMLElement;
  /** Its `data-*` values and those of the elements around it; the nearest wins. */
  data: Record<string, string | undefined>;
  /** A field's name and what it holds now. */
  name: string;
  value: string;
  checked: boolean | null;
  /** The values of the `[data-field]` inputs in the `[data-form]` around it, which are cleared on success. */
  fields: Record<string, string | undefined>;
  shift: boolean;
}

export type Action<Subject> = (subject: Subject, control: Control) => unknown;

/**
 * What a screen's controls do. One table can serve a sheet, a window and a card.
 * A click on `[data-action]` runs that action. A changed field runs its `data-change` action, or "edit" if it just
 * has a name. Enter in a field runs the `data-enter` action around it. The screen is redrawn after each action, and
 * whatever the action throws becomes a notification. A double click is one press, except on a `data-repeat` control.
 * A press waits for its screen's fields to be saved, and on a `data-last` button for every earlier press too.
 * A `data-autosave` form is also sent when its sheet leaves edit mode or closes.
 */
export type Actions<Subject> = Record<string, Action<Subject>>;

/** Markup that is not an application: a chat card or a printed page. */
export interface View<Subject> {
  /** The path under templates/, without ".hbs". */
  template: string;
  context(subject: Subject): object | Promise<object>;
  actions?: Actions<Subject>;
}

export async function draw<Subject>(view: View<Subject>, subject: Subject): Promise<string> {
  await preloadTemplates();
  const context = { ...(await view.context(subject)) };
  return foundry.applications.handlebars.renderTemplate(templatePath(view.template), context);
}

/** Handlebars indents each line that a partial gives, which would add spaces to preformatted text. */
export const onOneLine = (html: string): string => html.replaceAll("\n", "&#10;");

/** Formatted text, with its links live and the document's roll data. Secret blocks show only to the document's owner. */
export async function enrich(html: string, document?: Actor.Implementation | Item.Implementation): Promise<string> {
  const options = { secrets: !!document?.isOwner, relativeTo: document, rollData: document?.getRollData() };
  return onOneLine(await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options));
}
