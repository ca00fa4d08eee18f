// A journal link as an element. It holds only what was written, which is read again at each click.
import { Refusal, t } from "../../foundry/text";
import { KINDS } from "./kinds";
import { withoutOutcomes } from "./terms";

/** A link that cannot be read says so, with the reason as its tooltip. */
function appearance(kind: string, parts: string) {
  try {
    return { broken: false, ...KINDS[kind]?.(parts) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { broken: true, icon: "link-slash", text: t("SF.Link.Broken", { parts }), note: error.message };
  }
}

/** Not a button, because Foundry disables those in a journal that the reader cannot edit. */
export function drawLink(kind: string, written: string, label?: string): HTMLElement {
  const parts = game.user.isGM ? written : withoutOutcomes(written);
  const { broken, icon, text, note } = appearance(kind, parts);
  const link = document.createElement("a");
  link.className = `small-fortune sf-inline ${broken ? "broken" : kind}`;
  link.setAttribute("role", "button");
  link.tabIndex = 0;
  // The tooltip tells what a click really does, whatever the label says.
  Object.assign(link.dataset, { kind, parts, tooltipText: [text, note].filter(Boolean).join(": ") });
  link.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
  link.append(label ?? text ?? "");
  return link;
}

const busy = new WeakSet<HTMLElement>();

export async function followLink(link: HTMLElement, shift: boolean): Promise<void> {
  if (busy.has(link)) return;
  busy.add(link);
  const { kind = "", parts = "" } = link.dataset;
  const opener = foundry.applications.instances.get(link.closest(".application")?.id ?? "");
  try {
    await KINDS[kind]?.(parts).run({ dialog: !shift, opener });
  } finally {
    busy.delete(link);
  }
}
