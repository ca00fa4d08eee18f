// The Settings tab: what packages registered as settings, menus, keybindings and tours.
import { button, field, h, select } from "./dom.js";
import { label } from "./env.js";
import { AbstractSidebarTab, Drawn, redrawOn } from "./sidebar-tab.js";

const hint = (text) => (text ? h("p", { class: "core-hint" }, label(text)) : null);

function control({ namespace, key, type, choices = type?.choices, range }) {
  const value = game.settings.get(namespace, key);
  const save = (chosen) => game.settings.set(namespace, key, typeof value === "number" ? Number(chosen) : chosen);
  const onchange = ({ target }) => save(target.type === "checkbox" ? target.checked : target.value);
  if (choices)
    return select(
      { onchange },
      Object.fromEntries(Object.entries(choices).map(([id, text]) => [id, label(text)])),
      value,
    );
  if (typeof value === "boolean") return h("input", { type: "checkbox", checked: value, onchange });
  return h("input", { type: typeof value === "number" ? "number" : "text", value, ...range, onchange });
}

const settingRow = (setting) => [
  field(label(setting.name ?? setting.type.label), control(setting)),
  hint(setting.hint ?? setting.type?.hint),
];

const menuRow = (menu) => [button(label(menu.label), () => new menu.type().render({ force: true })), hint(menu.hint)];

function keyRow({ name, editable = [], uneditable = [] }) {
  const keys = [...uneditable, ...editable].map(({ key, modifiers = [] }) =>
    [...modifiers, key.replace(/^(Key|Digit)/, "")].join(" + "),
  );
  return h("p", { class: "core-field" }, label(name), h("kbd", {}, keys.join(", ") || "Unbound"));
}

const tourRow = (tour) => [
  button(tour.title, () => tour.start(), { disabled: !tour.canStart }),
  hint(tour.description),
];

export class Settings extends Drawn(AbstractSidebarTab) {
  static tabName = "settings";
  static DEFAULT_OPTIONS = { classes: ["core-ui"], window: { title: "Settings" } };

  async _renderHTML() {
    const { isGM } = game.user;
    const allowed = (entries) => [...entries].filter(({ restricted }) => isGM || !restricted);
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (isGM || scope !== "world"),
    );
    const sections = {
      Settings: [...allowed(game.settings.menus.values()).map(menuRow), ...settings.map(settingRow)],
      Tours: [...game.tours.values()]
        .filter(({ config }) => config.display && (isGM || !config.restricted))
        .map(tourRow),
      Keys: allowed(game.keybindings.actions.values()).map(keyRow),
    };
    const filled = Object.entries(sections).filter(([, rows]) => rows.length);
    return h(
      "div",
      { class: "core-scroll core-stack" },
      filled.map(([title, rows]) => [h("h2", {}, title), rows]),
      hint(`${game.system.title} ${game.system.version}`),
    );
  }

  async _onFirstRender() {
    if (!this.isPopout) redrawOn(this, ["changeSidebarTab", "createSetting", "updateSetting"], () => this.active);
  }
}
