import morphdom from "morphdom";

// Elements are told apart by tag throughout: in a detached window, `instanceof` is false for them.
const TICKED = "[type=checkbox], [type=radio]";

export const asTyped = (element: Element): HTMLInputElement | null =>
  /^(?:INPUT|TEXTAREA)$/.test(element.tagName) && !element.matches(TICKED) ? (element as HTMLInputElement) : null;

/** Ties each text field to its subject, so that what is being typed can never slide into a neighbour. */
function keyOf(node: Node): string | undefined {
  if (node.nodeType !== 1) return undefined;
  const element = node as HTMLElement;
  const key = element.getAttribute("data-key");
  if (key || !asTyped(element)) return key ?? undefined;
  const within = element.parentElement?.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";
  return `${within}/${element.getAttribute("name") ?? element.dataset.field}`;
}

/** A rich text editor owns its own markup. It is swapped when its text has changed, unless that would lose typing. */
function updateEditor(from: HTMLElement, to: HTMLElement): void {
  const editor = from.querySelector<HTMLInputElement & { open: boolean }>("prose-mirror");
  if (from.dataset.editor === to.dataset.editor || (editor?.open && editor.value !== to.dataset.editor)) return;
  from.dataset.editor = to.dataset.editor;
  from.replaceChildren(...to.childNodes);
}

function beforeUpdate(from: HTMLElement, to: HTMLElement): boolean {
  if (from.hasAttribute("data-editor")) {
    updateEditor(from, to);
    return false;
  }
  if (from.tagName === "DETAILS") to.toggleAttribute("open", from.hasAttribute("open"));
  const typed = asTyped(from);
  return !typed || typed.value === typed.defaultValue;
}

/** Redraws in place, so that unsaved typing, the caret, scroll positions and a click in progress all survive. */
export function morph(root: HTMLElement, next: HTMLElement): void {
  const focused = root.ownerDocument.activeElement as HTMLElement | null;
  const hadFocus = root.contains(focused);
  // Losing its tabindex would take the focus from it.
  if (root.hasAttribute("tabindex")) next.tabIndex = root.tabIndex;
  morphdom(root, next, { getNodeKey: keyOf, onBeforeElUpdated: beforeUpdate });
  if (!hadFocus || root.contains(root.ownerDocument.activeElement)) return;
  // If the control is gone, the keyboard stays in this view and does not fall back to the top of the page.
  root.tabIndex = -1;
  (root.contains(focused) ? focused : root)?.focus({ preventScroll: true });
}
