// A form's values as Foundry reads them: typed, by name, without the disabled ones.
function cast(value, type) {
  if (value === null) return null;
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(control) {
  const { type, dataset } = control;
  if (type === "checkbox") {
    if (!control.hasAttribute("value") || dataset.dtype === "Boolean") return control.checked;
    return control.checked ? cast(control.value, dataset.dtype) : null;
  }
  if (type === "select-multiple") return [...control.selectedOptions].map(({ value }) => cast(value, dataset.dtype));
  return cast(control.value, dataset.dtype ?? (type === "number" || type === "range" ? "Number" : "String"));
}

export class FormDataExtended {
  object = {};

  constructor(form, { disabled = false } = {}) {
    const byName = new Map();
    for (const control of form.querySelectorAll("input, select, textarea, prose-mirror")) {
      const off = control.disabled || control.closest("fieldset[disabled]");
      if (control.name && (disabled || !off)) byName.set(control.name, [...(byName.get(control.name) ?? []), control]);
    }
    for (const [name, controls] of byName) {
      if (controls[0].type === "radio") {
        const chosen = controls.find((control) => control.checked);
        this.object[name] = chosen ? valueOf(chosen) : null;
      } else this.object[name] = controls.length > 1 ? controls.map(valueOf) : valueOf(controls[0]);
    }
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.object[image.dataset.edit] = image.getAttribute("src");
  }

  get(name) {
    return name in this.object ? String(this.object[name]) : null;
  }
}
