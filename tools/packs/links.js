// Resolves @Link[pack/key]{Label} to Foundry's @UUID links.
import { isMap } from "./sources.js";

/** Where links can lead: the uuid and name of each document and of those embedded in it, by "pack/key[/key]". */
export function linkTargets(documents, prefix = "") {
  return documents.flatMap(({ ref, type, data, children }) => {
    const uuid = `${prefix}${type}.${data._id}`;
    return [[ref, { uuid, name: data.name }], ...linkTargets(children, `${uuid}.`)];
  });
}

/** A copy of `value` with the links in all of its text resolved. */
export function resolveLinks(value, targets) {
  if (Array.isArray(value)) return value.map((each) => resolveLinks(each, targets));
  if (isMap(value)) return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, resolveLinks(v, targets)]));
  if (typeof value !== "string") return value;
  const text = value.replaceAll(/@Link\[([^\]]*)\](?:\{([^}]+)\})?/g, (link, ref, label) => {
    const target = targets.get(ref.trim());
    if (!target) throw new Error(`dead link ${link}`);
    return `@UUID[${target.uuid}]{${label ?? target.name}}`;
  });
  const malformed = /@Link\s*[[({].{0,40}/i.exec(text);
  if (malformed) throw new Error(`write links as @Link[pack/key]{Label}, not ${malformed[0]}`);
  return text;
}
