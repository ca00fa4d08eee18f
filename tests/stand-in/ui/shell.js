// The page around the applications: the table area, and the sidebar with its tabs.
import { button, h, icon, iconButton } from "./dom.js";

export const TABS = {
  chat: "comments",
  combat: "shield-halved",
  actors: "user",
  items: "suitcase",
  journal: "book-open",
  tables: "table-list",
  macros: "code",
  compendium: "book-atlas",
  settings: "gears",
};

export class Sidebar {
  tabGroups = { primary: "chat" };
  expanded = true;

  constructor() {
    const tab = ([name, symbol]) =>
      iconButton(symbol, ui[name].title, () => this.changeTab(name, "primary"), {
        "data-tab": name,
        oncontextmenu: (event) => {
          event.preventDefault();
          return ui[name].renderPopout();
        },
      });
    const popOut = () => ui[this.tabGroups.primary].renderPopout();
    this.element = h(
      "aside",
      { id: "sidebar", "aria-label": "Sidebar" },
      h(
        "nav",
        { id: "sidebar-tabs", class: "core-ui", "aria-label": "Sidebar tabs" },
        Object.entries(TABS).map(tab),
        button(icon("up-right-from-square"), popOut, {
          class: "core-icon pop-out",
          "aria-label": "Pop out this tab",
          "data-tooltip": true,
        }),
      ),
      h(
        "div",
        { id: "sidebar-content" },
        Object.keys(TABS).map((id) => h("template", { id })),
      ),
    );
  }

  expand() {
    this.expanded = true;
  }

  collapse() {
    this.expanded = false;
  }

  changeTab(tab, group) {
    if (group !== "primary" || !(tab in TABS)) throw new Error(`The sidebar has no tab "${tab}" in group "${group}"`);
    this.tabGroups.primary = tab;
    for (const name of Object.keys(TABS)) {
      this.element
        .querySelector(`#sidebar-tabs [data-tab="${name}"]`)
        .setAttribute("aria-pressed", String(name === tab));
      ui[name].element?.classList.toggle("active", name === tab);
      ui[name].element?.toggleAttribute("hidden", name !== tab);
    }
    if (tab === "chat") {
      document.querySelector("#chat-notifications .chat-log").replaceChildren();
      void ui.chat.scrollBottom();
    }
    Hooks.callAll("changeSidebarTab", ui[tab]);
  }
}

/** Each `template` is replaced by the application with its id. */
export function buildShell(sidebar) {
  const notices = h("div", { id: "chat-notifications" }, h("ol", { class: "chat-log plain themed theme-light" }));
  const table = h(
    "main",
    { id: "ui-middle" },
    ["scene-controls", "board", "hotbar"].map((id) => h("template", { id })),
    notices,
  );
  document.body.append(h("div", { id: "interface", class: "themed theme-light" }, table, sidebar.element));
  document.body.classList.add("vtt", "game", `system-${game.system.id}`, "theme-light");
}

/** Windows follow the application theme; the sidebar and hotbar follow the interface theme. */
export function setThemes({ applications, interface: chrome }) {
  for (const [element, theme] of [
    [document.body, applications],
    [document.getElementById("interface"), chrome],
  ]) {
    for (const name of ["light", "dark"]) element.classList.toggle(`theme-${name}`, name === theme);
  }
}
