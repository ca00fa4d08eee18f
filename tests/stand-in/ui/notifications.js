// ui.notifications. A message is HTML, so a user's words in it must be escaped, or passed through `format`.
import { cleanHTML, escapeHTML, h } from "./dom.js";

const LIFETIME = 5000;
const MOST_SHOWN = 5;

function messageHTML(message, { localize = false, format, escape = true, clean = true }) {
  if (format) {
    const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
    message = game.i18n.format(message, Object.fromEntries(values));
  } else if (localize) message = game.i18n.localize(message);
  return clean ? cleanHTML(message) : message;
}

export class Notifications {
  /** Not in Foundry: every notice so far, as `{ type, message }` with the text that a person reads. */
  log = [];
  #list = h("div", { id: "notifications", role: "status" });

  constructor() {
    document.body.append(this.#list);
  }

  notify(message, type = "info", options = {}) {
    const html = messageHTML(message?.message ?? String(message), options);
    const remove = () => element.remove();
    const element = h("div", { class: `notification ${type}`, html, onclick: remove });
    this.log.push({ type, message: element.textContent });
    this.#list.append(element);
    if (this.#list.children.length > MOST_SHOWN) this.#list.firstElementChild.remove();
    if (!options.permanent) setTimeout(remove, LIFETIME);
    return { id: this.log.length, type, message: html, element, remove };
  }

  info(message, options) {
    return this.notify(message, "info", options);
  }
  success(message, options) {
    return this.notify(message, "success", options);
  }
  warn(message, options) {
    return this.notify(message, "warning", options);
  }
  error(message, options) {
    return this.notify(message, "error", options);
  }
}
