// DialogV2 and its confirm, prompt, input and wait.
import { ApplicationV2 } from "./application.js";
import { cleanHTML, h, icon } from "./dom.js";
import { label } from "./env.js";
import { FormDataExtended } from "./form-data.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    options.buttons = Object.fromEntries(options.buttons.map((entry) => [entry.action, entry]));
    const { content = "" } = options;
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.attributes.length)) {
      throw new Error("config.content must be a string or a <div> with no attributes");
    }
    // An element is trusted, but only its markup is used: listeners on it are lost.
    options.content = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    return options;
  }

  async _renderHTML() {
    const entries = Object.values(this.options.buttons);
    const preferred = entries.find((entry) => entry.default) ?? entries[0];
    const buttons = entries.map((entry) => {
      const { action, type = "submit", disabled } = entry;
      const attributes = { type, disabled, class: entry.class, "data-action": action, autofocus: entry === preferred };
      return h("button", attributes, entry.icon && icon(entry.icon), h("span", {}, label(entry.label)));
    });
    const onsubmit = (event) => this._onSubmit(event.submitter ?? buttons[0], event);
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit },
      h("div", { class: "dialog-content standard-form", html: this.options.content }),
      h("footer", { class: "form-footer" }, buttons),
    );
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  _insertElement(element) {
    super._insertElement(element);
    if (this.options.modal) element.showModal();
    else element.show();
  }

  _attachFrameListeners() {
    super._attachFrameListeners();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** A button's click submits without the browser's own validation of the form. */
  _onClickAction(event, target) {
    return target.dataset.action in this.options.buttons ? this._onSubmit(target, event) : undefined;
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const { action, callback } = this.options.buttons[target.dataset.action];
    const buttons = [...this.element.querySelectorAll(".form-footer button:not([disabled])")];
    for (const button of buttons) button.disabled = true;
    const result = (await callback?.(event, target, this)) ?? action;
    await this.options.submit?.(result, this);
    for (const button of buttons) button.disabled = false;
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, submit, ...config } = {}) {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        async submit(result, app) {
          await submit?.(result, app);
          resolve(result);
        },
      });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static #ask(first, { buttons = [], position, ...config }) {
    return this.wait({ ...config, position: { width: 400, ...position }, buttons: [...first, ...buttons] });
  }

  static confirm({ yes, no, ...config } = {}) {
    const agree = { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes };
    const refuse = {
      action: "no",
      label: "No",
      icon: "fa-solid fa-xmark",
      default: true,
      callback: () => false,
      ...no,
    };
    return DialogV2.#ask([agree, refuse], config);
  }

  static prompt({ ok, ...config } = {}) {
    return DialogV2.#ask([{ action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok }], config);
  }

  static input({ ok, ...config } = {}) {
    return this.prompt({
      ...config,
      ok: { callback: (_event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }
}

/** Asks for the values of the stand-in's own `fields`. */
export const ask = (title, action, ...fields) =>
  DialogV2.input({ window: { title }, content: h("div", {}, fields), ok: { label: action } });
