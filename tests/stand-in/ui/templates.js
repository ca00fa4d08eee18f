// foundry.applications.handlebars: real Handlebars, with Foundry's documented helpers and no others.
import { COMBAT_TEMPLATES } from "./combat-templates.js";
import { escapeHTML } from "./dom.js";
import { env, label } from "./env.js";

const safe = (html) => new Handlebars.SafeString(html);

function selectOptions(choices, { hash }) {
  if ("nameAttr" in hash) throw new Error("selectOptions: nameAttr is gone in v14; use valueAttr");
  const { selected, blank, localize, valueAttr, labelAttr = "label", sort } = hash;
  const chosen = new Set((selected?.forEach ? [...selected] : [selected]).map(String));
  const options = Object.entries(choices).map(([key, choice]) => {
    const isObject = typeof choice === "object";
    const value = isObject ? (choice[valueAttr ?? (Array.isArray(choices) ? "value" : "")] ?? key) : key;
    const text = isObject ? choice[labelAttr] : choice;
    return { value, text: localize ? label(text) : text, off: isObject && choice.disabled };
  });
  if (sort) options.sort((a, b) => a.text.localeCompare(b.text));
  if (typeof blank === "string") options.unshift({ value: "", text: blank });
  const tag = ({ value, text, off }) =>
    `<option value="${escapeHTML(value)}"${chosen.has(String(value)) ? " selected" : ""}${off ? " disabled" : ""}>${escapeHTML(text)}</option>`;
  return safe(options.map(tag).join(""));
}

export function timeSince(time) {
  const minutes = Math.floor((Date.now() - new Date(time)) / 60_000);
  if (minutes < 1) return "now";
  if (minutes < 60) return `${minutes}m ago`;
  return minutes < 1440 ? `${Math.floor(minutes / 60)}h ago` : `${Math.floor(minutes / 1440)}d ago`;
}

const HELPERS = {
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  // A SafeString, as documented: whatever is concatenated is no longer escaped.
  concat: (...values) => safe(values.slice(0, -1).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  localize(key, { hash }) {
    if (key === undefined || key === null) throw new Error("{{localize}} was given no key");
    return Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key));
  },
  numberFormat: (value, { hash }) => (hash.sign && value >= 0 ? "+" : "") + Number(value).toFixed(hash.decimals ?? 0),
  object: ({ hash }) => hash,
  selectOptions,
  timeSince,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
};

export const registerHelpers = () => Handlebars.registerHelper(HELPERS);

const loading = new Map();

async function compile(path) {
  const source = COMBAT_TEMPLATES[path] ?? (await env.readText(path));
  const knownHelpers = {};
  for (const name in Handlebars.helpers) knownHelpers[name] = true;
  return Handlebars.compile(source, { knownHelpers, knownHelpersOnly: true });
}

/** Loading a template also makes it a partial, named by its path unless given an id. */
export async function getTemplate(path, id = path) {
  if (!loading.has(path)) {
    loading.set(path, compile(path));
    env.track(loading.get(path));
  }
  const template = await loading.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths) {
  const named = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(named.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  const template = await getTemplate(path);
  env.onRenderTemplate?.(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
