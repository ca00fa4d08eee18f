// Pop-up menus: a window's controls, and right-click menus on list entries.
import { button, h, icon } from "./dom.js";
import { isV14, label } from "./env.js";

let current;

export function closeMenu() {
  const wasOpen = Boolean(current?.isConnected);
  current?.remove();
  return wasOpen;
}

/** Shows `{ content, onclick, action }` entries under `anchor`. */
export function openMenu(anchor, entries, parent = anchor.closest("aside, main, .application")) {
  closeMenu();
  if (!entries.length) return;
  const items = entries.map(({ content, onclick, action }) =>
    button(content, onclick, { class: "context-item", role: "menuitem", "data-action": action }),
  );
  const menu = (current = h("div", { id: "context-menu", role: "menu" }, items));
  parent.append(menu);
  const { right, bottom } = anchor.getBoundingClientRect();
  const page = anchor.ownerDocument;
  menu.style.left = `${Math.max(0, right - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(bottom, page.defaultView.innerHeight - menu.offsetHeight)}px`;
  menu.addEventListener("click", () => menu.remove());
  page.addEventListener("pointerdown", (event) => menu.contains(event.target) || menu.remove(), { once: true });
  items[0].focus();
}

/** One right-click entry in the running version's shape. */
export const contextEntry = (text, run, shown = () => true) =>
  isV14()
    ? { label: text, visible: shown, onClick: (_event, target) => run(target) }
    : { name: text, condition: shown, callback: run };

export function bindContextMenu(container, selector, entries) {
  const [text, shown, run] = isV14() ? ["label", "visible", "onClick"] : ["name", "condition", "callback"];
  for (const entry of entries) {
    if (!entry[text] || !entry[run]) throw new Error(`On this version a context menu entry needs ${text} and ${run}`);
  }
  container.addEventListener("contextmenu", (event) => {
    const target = event.target.closest(selector);
    if (!target) return;
    event.preventDefault();
    const isShown = (entry) => (typeof entry[shown] === "function" ? entry[shown](target) : (entry[shown] ?? true));
    const iconOf = (entry) => (entry.icon.startsWith("<") ? h("span", { html: entry.icon }) : icon(entry.icon));
    const items = entries.filter(isShown).map((entry) => ({
      content: [entry.icon && iconOf(entry), label(entry[text])],
      onclick: (click) => (isV14() ? entry.onClick(click, target) : entry.callback(target)),
    }));
    openMenu(target, items);
  });
}
