// The formGroup and formInput helpers, for the field types that have a plain input.
import { h } from "./dom.js";
import { label } from "./env.js";

function inputFor(field, { name = field.fieldPath, value, localize, disabled, placeholder }) {
  const { BooleanField, NumberField, StringField } = foundry.data.fields;
  const common = { name, disabled };
  if (field instanceof BooleanField) return h("input", { ...common, type: "checkbox", checked: Boolean(value) });
  if (field.choices) {
    const { choices } = field;
    const entries = Array.isArray(choices) ? choices.map((choice) => [choice, choice]) : Object.entries(choices);
    const option = ([key, text]) =>
      h("option", { value: key, selected: String(key) === String(value) }, String(localize ? label(text) : text));
    return h("select", common, ...entries.map(option));
  }
  const typed = { ...common, value: String(value ?? ""), placeholder };
  if (field instanceof NumberField) return h("input", { ...typed, type: "number", min: field.min, max: field.max });
  if (field instanceof StringField) return h("input", { ...typed, type: "text" });
  throw new Error(`The ${field.constructor.name} class does not implement the _toInput method`);
}

/** As in Foundry, the label names its input only when a `rootId` is given. */
function formGroup(field, { hash }) {
  if (!field) throw new Error("Non-existent data field provided to {{formGroup}} handlebars helper.");
  const text = (given) => (hash.localize ? label(given) : given);
  const input = inputFor(field, hash);
  if (hash.rootId) input.id = `${hash.rootId}-${input.name}`;
  const hint = hash.hint ?? field.hint;
  const group = h(
    "div",
    { class: ["form-group", hash.classes].filter(Boolean).join(" ") },
    h("label", { for: input.id || false }, text(hash.label ?? (field.label || field.fieldPath))),
    h("div", { class: "form-fields" }, input),
    Boolean(hint) && h("p", { class: "hint" }, text(hint)),
  );
  return new Handlebars.SafeString(group.outerHTML);
}

export function registerFormHelpers() {
  const formInput = (field, { hash }) => new Handlebars.SafeString(inputFor(field, hash).outerHTML);
  Handlebars.registerHelper({ formGroup, formInput });
}
