// <prose-mirror>: Foundry's rich text element, with a plain contenteditable in place of ProseMirror.
import { button, cleanHTML, h, iconButton } from "./dom.js";

const TOOL_WIDTHS = [90, 70, 70, ...Array(10).fill(32)];

export class HTMLProseMirrorElement extends HTMLElement {
  static observedAttributes = ["disabled", "open"];
  #value;
  #enriched;
  #editor = null;

  get name() {
    return this.getAttribute("name");
  }
  get form() {
    return this.closest("form");
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(value) {
    this.toggleAttribute("disabled", value);
  }
  get open() {
    return !this.hasAttribute("toggled") || this.hasAttribute("open");
  }
  set open(value) {
    this.toggleAttribute("open", value);
  }

  get value() {
    return this.#editor ? this.#editor.innerHTML : this.#saved;
  }

  set value(html) {
    this.#value = html;
    this.#draw();
    this.#announce("change");
  }

  get #saved() {
    return this.#value ?? this.getAttribute("value") ?? "";
  }

  connectedCallback() {
    if (this.#enriched !== undefined) return;
    // The element takes its raw value and its enriched view out of the markup, and replaces its children.
    this.#value = this.#saved;
    this.#enriched = this.innerHTML;
    this.removeAttribute("value");
    this.#draw();
  }

  /** By now the element has left its form, so only a listener on the element itself hears of this save. */
  disconnectedCallback() {
    if (this.#editor) this.save();
  }

  attributeChangedCallback(name) {
    if (this.#enriched === undefined) return;
    if (name === "open" && !this.open) this.#store();
    this.#draw();
    if (name === "open") this.#announce(this.open ? "open" : "close");
  }

  isDirty() {
    return this.value !== this.#saved;
  }

  focus() {
    this.#editor?.focus();
  }

  save() {
    this.#announce("save");
    if (this.hasAttribute("toggled")) this.open = false;
    else this.#store();
  }

  #store() {
    if (!this.isDirty()) return;
    this.#value = this.value;
    this.#announce("change");
  }

  #announce(type) {
    this.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
  }

  #draw() {
    const editing = this.open && !this.disabled;
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.#editor = editing ? this.#buildEditor() : null;
    if (editing) {
      const menu = h(
        "div",
        { class: "editor-menu", style: "flex-wrap: wrap" },
        // Blanks that take the room of Foundry's formatting tools, which wrap in a narrow editor.
        TOOL_WIDTHS.map((width) => h("span", { style: `width: ${width}px; height: 32px` })),
        button("Save", () => this.save()),
      );
      this.replaceChildren(menu, h("div", { class: "editor-container" }, this.#editor));
      return;
    }
    const edit = () => {
      this.open = true;
      this.focus();
    };
    this.replaceChildren(
      h("div", { class: "editor-content", html: this.#enriched || cleanHTML(this.#saved) }),
      iconButton("pen-to-square", "Edit", edit, { class: "core-icon toggle", disabled: this.disabled }),
    );
  }

  #buildEditor() {
    return h("div", {
      class: "editor-content ProseMirror",
      contenteditable: "true",
      tabindex: 0,
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": this.getAttribute("aria-label") ?? this.name,
      html: cleanHTML(this.#saved),
      onkeydown: (event) => {
        if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        this.save();
      },
    });
  }
}
