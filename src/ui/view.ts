import { templatePath, templatesLoaded } from "./templates";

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

export type Actions<Subject> = Record<string, (subject: Subject, control: Control) => unknown>;

/**
 * A screen: a template, the context it is drawn from, and what its controls do. Sheets, cards and windows are all views.
 * A click on `[data-action]` runs that action. A changed field runs its `data-change` action, or "edit" if it just
 * has a name. Enter in a field runs the `data-enter` action around it.
 */
export interface View<Subject> {
  /** The path under templates/, without ".hbs". */
  template: string;
  context(subject: Subject): object | Promise<object>;
  actions?: Actions<Subject>;
}

const lastDrawn = new WeakMap<object, { json: string; html: string }>();

/**
 * A view's markup. With a `screen`, the template is run only if the context differs from that screen's last one, so
 * the context must be plain data.
 */
export async function draw<Subject>(view: View<Subject>, subject: Subject, screen?: object): Promise<string> {
  await templatesLoaded();
  const context = { ...(await view.context(subject)) };
  const [last, json] = screen ? [lastDrawn.get(screen), JSON.stringify(context)] : [undefined, ""];
  if (last?.json === json) return last.html;
  const path = templatePath(view.template);
  const html = await foundry.applications.handlebars.renderTemplate(path, context);
  if (screen) lastDrawn.set(screen, { json, html });
  return html;
}

/** Handlebars indents each line that a partial gives, which would add spaces to preformatted text. */
export const onOneLine = (html: string): string => html.replaceAll("\n", "&#10;");

/** Formatted text, with its links live. Secret blocks show only to the document's owner. */
export async function enrich(html: string, document?: Actor.Implementation | Item.Implementation): Promise<string> {
  const options = { secrets: !!document?.isOwner, relativeTo: document };
  return onOneLine(await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options));
}
