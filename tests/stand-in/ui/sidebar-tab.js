// A sidebar tab, which can also be popped out into a window.
import { ApplicationV2, renderOptions } from "./application.js";
import { nodes } from "./dom.js";

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName;
  static DEFAULT_OPTIONS = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  #popout = null;

  _initializeApplicationOptions(given) {
    const { tabName } = this.constructor;
    const options = super._initializeApplicationOptions(given);
    options.id = options.window.frame ? `${tabName}-popout` : tabName;
    options.classes.push(`${tabName}-sidebar`);
    return options;
  }

  get tabName() {
    return this.constructor.tabName;
  }
  get isPopout() {
    return this.hasFrame;
  }
  get popout() {
    return this.#popout?.element ? this.#popout : null;
  }
  get active() {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }

  activate() {
    if (this.isPopout) this.bringToFront();
    else ui.sidebar.changeTab(this.tabName, "primary");
  }

  async _prepareContext() {
    return { user: game.user };
  }

  renderPopout() {
    this.#popout ??= new this.constructor({
      classes: ["sidebar-popout"],
      window: { frame: true, positioned: true },
      position: { width: 300 },
    });
    return this.#popout.render({ force: true });
  }

  render(first, second) {
    const options = renderOptions(first, second);
    void this.popout?.render({ ...options, force: false });
    return super.render(options);
  }
}

/** For the stand-in's own panels and viewers, whose `_renderHTML` returns nodes. Scroll and focus are kept. */
export const Drawn = (Base) =>
  class extends Base {
    _replaceHTML(result, content) {
      const controls = () => [...content.querySelectorAll("button, input, select")];
      const focused = controls().indexOf(content.ownerDocument.activeElement);
      const scrollTop = content.querySelector(".core-scroll")?.scrollTop ?? 0;
      content.replaceChildren(...nodes([result]));
      Object.assign(content.querySelector(".core-scroll") ?? {}, { scrollTop });
      controls()[focused]?.focus();
    }
  };

/** Redraws `app` once after any burst of the named hooks that `matters`. */
export function redrawOn(app, hooks, matters = () => true) {
  let due = false;
  const redraw = (...args) => {
    if (due || !matters(...args)) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      void app.render();
    });
  };
  for (const hook of hooks) Hooks.on(hook, redraw);
}

export const changesOf = (...names) => names.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
