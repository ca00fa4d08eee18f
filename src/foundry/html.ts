// Between users' plain text and Foundry's formatted text.

/** Plain text as HTML. A word joiner beside each bracket keeps Foundry from making a roll or a link of it. */
export const plainTextToHTML = (text: string): string => foundry.utils.escapeHTML(text).replaceAll("[", "\u2060[");

export const parseHTML = (html: string): HTMLElement => new DOMParser().parseFromString(html, "text/html").body;

/** Formatted text without its secret blocks. */
export function withoutSecrets(html: string): HTMLElement {
  const body = parseHTML(html);
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return body;
}

/** Fills in an item's numbers, such as `@item.level`. On an actor's sheet or a card, a roll has only the actor's. */
export const withItemValues = (html: string, item: Item.Implementation): string =>
  html.replace(/@item\.(\w+)/g, (written, field: string) => {
    const value: unknown = foundry.utils.getProperty(item.system, field);
    return typeof value === "number" ? String(value) : written;
  });

/** The paragraphs of formatted text as plain text, without its secret blocks. */
export function paragraphsOf(html: string): string[] {
  const body = withoutSecrets(html);
  for (const end of body.querySelectorAll("p, li, br, div, tr, h1, h2, h3, h4, h5, h6")) end.after("\u2029");
  const paragraphs = (body.textContent ?? "").replaceAll("\u2060", "").split("\u2029");
  return paragraphs.map((paragraph) => paragraph.replace(/\s+/g, " ").trim()).filter(Boolean);
}
