import morphdom from "morphdom";

// Elements are told apart by selector throughout: in a detached window, `instanceof` is false for them.
const TYPED = "textarea, input:not([type=checkbox], [type=radio])";

export const asTyped = (element: Element): HTMLInputElement | null =>
  element.matches(TYPED) ? (element as HTMLInputElement) : null;

/** Ties each text field to its subject, so that what is being typed can never slide into a neighbour. */
function keyOf(node: Node): string | undefined {
  if (node.nodeType !== 1) return undefined;
  const element = node as HTMLElement;
  if (element.dataset.key || !asTyped(element)) return element.dataset.key;
  const within = element.parentElement?.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";
  return `${within}/${element.getAttribute("name") ?? element.dataset.field}`;
}

/** A rich text editor owns its own markup. It is swapped when its text has changed, unless that would lose typing. */
function updateEditor(from: HTMLElement, to: HTMLElement): void {
  const open = from.querySelector<HTMLInputElement>("prose-mirror:is([open], .active)");
  if (from.dataset.editor === to.dataset.editor || (open && open.value !== to.dataset.editor)) return;
  from.dataset.editor = to.dataset.editor;
  from.replaceChildren(...to.childNodes);
}

function beforeUpdate(from: HTMLElement, to: HTMLElement): boolean {
  // A long view leaves a keyed part empty, and marks it so, when the page already shows it.
  if ("same" in to.dataset) return false;
  if ("editor" in from.dataset) {
    updateEditor(from, to);
    return false;
  }
  if (from.matches("details")) to.toggleAttribute("open", from.hasAttribute("open"));
  const typed = asTyped(from);
  return !typed || typed.value === typed.defaultValue;
}

/** Redraws in place, so that unsaved typing, the caret, scroll positions and a click in progress all survive. */
export function morph(root: HTMLElement, html: string): void {
  const next = document.createElement("div");
  next.innerHTML = html;
  const focused = root.ownerDocument.activeElement as HTMLElement | null;
  const hadFocus = root.contains(focused);
  morphdom(root, next, { childrenOnly: true, getNodeKey: keyOf, onBeforeElUpdated: beforeUpdate });
  if (!hadFocus || root.contains(root.ownerDocument.activeElement)) return;
  // If the control is gone, the keyboard stays in this view and does not fall back to the top of the page.
  root.tabIndex = -1;
  (root.contains(focused) ? focused : root)?.focus({ preventScroll: true });
}
