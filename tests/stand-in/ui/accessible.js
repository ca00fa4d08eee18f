// Finds controls the way a person or a screen reader does: by the name that they show.
const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();

function spoken(node, skipped) {
  if (node.nodeType === 3) return node.textContent;
  if (node.nodeType !== 1 || node === skipped) return "";
  if (node.matches('[aria-hidden="true"], [inert], [hidden], select, textarea')) return "";
  const inside = () => [...node.childNodes].map((child) => spoken(child, skipped)).join("");
  return ` ${node.getAttribute("aria-label") ?? node.getAttribute("alt") ?? inside()} `;
}

export function nameOf(element) {
  const page = element.ownerDocument;
  const ids = element.getAttribute("aria-labelledby")?.split(/\s+/) ?? [];
  const named = ids.map((id) => page.getElementById(id)).filter(Boolean);
  if (named.length) return tidy(named.map((node) => spoken(node)).join(" "));
  if (element.hasAttribute("aria-label")) return tidy(element.getAttribute("aria-label"));
  if (!element.matches("input, select, textarea, prose-mirror")) return tidy(spoken(element));
  const label = (element.id && page.querySelector(`label[for="${element.id}"]`)) || element.closest("label");
  return tidy(label ? spoken(label, element) : (element.getAttribute("placeholder") ?? element.getAttribute("name")));
}

/** Why a control is out of reach, if it is. Stylesheets are not read, and a sidebar tab counts as open. */
export function obstacle(element) {
  if (element.closest("[hidden]:not(.sidebar-tab), [inert]")) return "hidden";
  if (element.closest('[disabled], [aria-disabled="true"]')) return "disabled";
  return null;
}

/** Everything in `root` that fits `selector` and has the name: exactly, or else as whole words within a longer one. */
export function allNamed(root, selector, name) {
  const shown = [...root.querySelectorAll(selector)].filter((element) => obstacle(element) !== "hidden");
  if (typeof name !== "string") return shown.filter((element) => name.test(nameOf(element)));
  const exact = shown.filter((element) => nameOf(element) === tidy(name));
  const escaped = tidy(name).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const words = new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, "u");
  return exact.length ? exact : shown.filter((element) => words.test(nameOf(element)));
}

export function oneNamed(root, selector, name) {
  const found = allNamed(root, selector, name);
  if (found.length === 1) return found[0];
  const names = (elements) => elements.map((element) => `"${nameOf(element)}"`).join(", ") || "nothing";
  if (found.length) throw new Error(`"${name}" is ambiguous: ${names(found)}`);
  throw new Error(`Nothing is named "${name}". There is: ${names(allNamed(root, selector, /./))}`);
}
