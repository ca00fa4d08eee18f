// Long lists are redrawn a row at a time: a row whose markup is as it was is neither parsed nor compared again.

/** Stands before and after each row. It is random, so that no user's text can hold it. */
const MARK = `<!--${Math.random()}-->`;
const OPENING = /^\s*<(\w+)[^>]* data-key="([^"]+)"/;

/** By context. A view that keeps a row's context from one drawing to the next saves the template's work too. */
const drawn = new WeakMap<object, string>();

/** The block helper `{{#sf-row}}`, which goes around one element that has a `data-key`. Rows do not nest. */
export function rowHelper(this: object, { fn }: Handlebars.HelperOptions): string {
  const row = drawn.get(this) ?? fn(this);
  drawn.set(this, row);
  return MARK + row + MARK;
}

/** The markup of the rows that each view shows, by key. */
const shown = new WeakMap<HTMLElement, Map<string, string>>();

/** Markup on its way into `root`, with an empty `data-same` element in place of each row that is there already. */
export function withoutShownRows(root: HTMLElement, html: string): string {
  const [before, rows] = [shown.get(root), new Map<string, string>()];
  shown.set(root, rows);
  const parts = html.split(MARK).map((part, index) => {
    const [, tag, key] = (index % 2 && OPENING.exec(part)) || [];
    if (!key) return part;
    rows.set(key, part);
    return before?.get(key) === part ? `<${tag} data-key="${key}" data-same></${tag}>` : part;
  });
  return parts.join("");
}

/** Has the row around a field drawn again, since the field may no longer agree with its markup. */
export function forgetRow(root: HTMLElement, field: HTMLElement): void {
  for (let at: HTMLElement | null = field; at; at = at.parentElement) shown.get(root)?.delete(at.dataset.key ?? "");
}
