import morphdom from "morphdom";
import { rememberFocus } from "./focus";
import { noteRedraw } from "./pointer";
import { hasUnsentText, isTextField } from "./typing";

const rowKey = (element: HTMLElement) => element.parentElement?.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";

/** Ties each text field to its row, so that what is being typed can never slide into a neighbour. */
function keyOf(element: HTMLElement): string | undefined {
  const key = element.getAttribute("data-key");
  if (key || !isTextField(element)) return key ?? undefined;
  return `${rowKey(element)}/${element.getAttribute("name") ?? element.dataset.field}`;
}

/** Opens each `<details>` under `to` whose counterpart under `from` is open. */
export function copyOpenDetails(from: HTMLElement, to: HTMLElement): void {
  const nameOf = (details: HTMLElement) => `${rowKey(details)}/${details.querySelector("summary")?.textContent}`;
  const isOpen = new Map([...from.querySelectorAll("details")].map((it) => [nameOf(it), it.hasAttribute("open")]));
  for (const details of to.querySelectorAll("details"))
    details.toggleAttribute("open", isOpen.get(nameOf(details)) ?? details.hasAttribute("open"));
}

/** The rich text editor in a `[data-editor]` element, if it is open and its text differs from `stored`. */
function editorWithTyping(holder: HTMLElement, stored?: string): HTMLElement | null {
  const editor = holder.querySelector<HTMLInputElement & { open: boolean }>("prose-mirror");
  return editor?.open && editor.value !== stored ? editor : null;
}

/** A rich text editor owns its own markup. It is swapped when its text has changed, unless that would lose typing. */
function updateEditor(from: HTMLElement, to: HTMLElement): void {
  if (from.dataset.editor === to.dataset.editor || editorWithTyping(from, to.dataset.editor)) return;
  from.dataset.editor = to.dataset.editor;
  from.replaceChildren(...to.childNodes);
}

/** An editor saves as it leaves the page, but by then no listener of ours is above it. */
function saveLeavingEditors(root: HTMLElement, next: HTMLElement): void {
  for (const holder of root.querySelectorAll<HTMLElement>("[data-editor]")) {
    const editor = editorWithTyping(holder, holder.dataset.editor);
    if (editor && !next.querySelector(`prose-mirror[name="${editor.getAttribute("name")}"]`))
      editor.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

const FIELDS = "input, select, option, textarea";

/** What is chosen in a form's list is not stored anywhere until the form is sent. */
function keepChoice({ value }: HTMLSelectElement, { options }: HTMLSelectElement): void {
  for (const option of options) option.toggleAttribute("selected", option.value === value);
}

function shouldUpdate(from: HTMLElement, to: HTMLElement): boolean {
  if (from.hasAttribute("data-editor")) {
    updateEditor(from, to);
    return false;
  }
  // What a field holds now is not in its markup, so a part with fields is always gone through.
  if (!from.matches(FIELDS) && from.isEqualNode(to) && !from.querySelector(FIELDS)) return false;
  if (from.matches("select[data-field]")) keepChoice(from as HTMLSelectElement, to as HTMLSelectElement);
  // A row that holds the focus would lose it with its tabindex.
  if (from === from.ownerDocument.activeElement && from.getAttribute("tabindex") === "-1") to.tabIndex = -1;
  if (!from.hasAttribute("aria-busy")) return !hasUnsentText(from);
  to.setAttribute("aria-busy", "true");
  return !from.matches("input, select, textarea");
}

/**
 * Redraws in place, so that unsaved typing, the caret, scroll positions and a click in progress all survive.
 * The elements for which `isAddition` is true stay where they are. A new `data-focus` field takes the focus.
 */
export function morph(root: HTMLElement, next: HTMLElement, isAddition?: (element: Element) => boolean): void {
  const isElement = (node: Node): node is HTMLElement => node.nodeType === Node.ELEMENT_NODE;
  noteRedraw();
  saveLeavingEditors(root, next);
  copyOpenDetails(root, next);
  const restoreFocus = rememberFocus(root);
  let revealed: HTMLElement | undefined;
  morphdom(root, next, {
    // With a key that no template has, an addition is never reused for something else.
    getNodeKey: (node) => isElement(node) && (isAddition?.(node) ? "/addition" : keyOf(node)),
    onBeforeElUpdated: shouldUpdate,
    onNodeAdded: (node) => void (isElement(node) && node.matches("input[data-focus]") && (revealed = node)),
    onBeforeNodeDiscarded: (node) => !(isElement(node) && isAddition?.(node)),
  });
  restoreFocus(root);
  revealed?.focus();
}
