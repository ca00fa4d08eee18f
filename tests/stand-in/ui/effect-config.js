// Core's sheet for an Active Effect, cut down to its name and its first change.
import { MODES } from "../documents/active-effect.js";
import { DocumentSheetV2 } from "./document-sheet.js";
import { field, h, select } from "./dom.js";
import { isV14 } from "./env.js";
import { Drawn } from "./sidebar-tab.js";

export class ActiveEffectConfig extends Drawn(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { position: { width: 420 }, form: { closeOnSubmit: true } };

  async _renderHTML() {
    const [{ key = "", value = "", mode = 2, type = MODES[mode] } = {}] = this.document.changes;
    const input = (name, text) => h("input", { type: "text", name, value: String(text) });
    return h(
      "div",
      { class: "standard-form" },
      field("Name", input("name", this.document.name)),
      field("Attribute Key", input("key", key)),
      field("Change Mode", select({ name: "type" }, Object.fromEntries(MODES.map((name) => [name, name])), type)),
      field("Effect Value", input("value", value)),
      h("footer", { class: "form-footer" }, h("button", { type: "submit" }, "Submit Changes")),
    );
  }

  _processFormData(_event, _form, { object: { name, type, ...change } }) {
    const rest = this.document.changes.slice(1);
    return isV14()
      ? { name, system: { changes: [{ ...change, type, phase: "initial" }, ...rest] } }
      : { name, changes: [{ ...change, mode: MODES.indexOf(type) }, ...rest] };
  }
}
