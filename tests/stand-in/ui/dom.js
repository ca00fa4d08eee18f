// Small builders for the stand-in's own markup.
import { unawaited } from "./env.js";

/** `h("a", { href, onclick }, "text")`. Strings become text; null and false are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), (event) => unawaited(() => value(event)));
    else if (name === "html") element.innerHTML = value;
    else if (value === true) element.setAttribute(name, "");
    else if (isPresent(value)) element.setAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

const isPresent = (value) => value !== false && value !== null && value !== undefined;

export const nodes = (children) => children.flat(Infinity).filter((child) => isPresent(child) && child !== "");

export const icon = (name) => h("i", { class: name.includes("fa-") ? name : `fa-solid fa-${name}`, inert: true });

export const button = (text, onclick, attributes = {}) =>
  h("button", { type: "button", class: "core-button", onclick, ...attributes }, text);

export const iconButton = (name, text, onclick, attributes = {}) =>
  button(icon(name), onclick, { class: "core-icon", "aria-label": text, "data-tooltip-text": text, ...attributes });

/** A select over `{ value: text }`. */
export function select(attributes, choices, chosen) {
  const options = Object.entries(choices).map(([value, text]) => h("option", { value }, text));
  const element = h("select", attributes, options);
  if (chosen in choices) element.value = String(chosen);
  return element;
}

export const field = (text, control) => h("label", { class: "core-field" }, h("span", {}, text), control);

export const escapeHTML = (text) => Handlebars.escapeExpression(String(text));

/** What is left of untrusted markup after Foundry cleans it. */
export function cleanHTML(html) {
  const template = h("template", { html });
  for (const element of template.content.querySelectorAll("*")) {
    if (element.matches("script, style, link, meta, object, embed, base")) element.remove();
    for (const { name, value } of Array.from(element.attributes)) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}
