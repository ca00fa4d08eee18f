import { SYSTEM } from "../../foundry/system";
import { report } from "../../foundry/text";
import { drawLink, followLink } from "./link";

function activate(event: Event): void {
  const { key, detail, repeat, shiftKey } = event as KeyboardEvent;
  const link = (event.target as Element).closest<HTMLElement>(".sf-inline");
  if (!link || (event.type === "keydown" && key !== "Enter" && key !== " ")) return;
  event.preventDefault();
  event.stopPropagation();
  if (detail > 1 || repeat) return;
  followLink(link, shiftKey).catch(report);
}

/** `@Roll[…]`, `@Request[…]`, `@Challenge[…]`, `@Damage[…]` and `@Award[…]`, each with an optional `{text}`. */
export function registerEnrichers(): void {
  const config = {
    id: SYSTEM,
    pattern: /@(roll|request|challenge|damage|award)\[([^[\]]*)\](?:\{([^{}]+)\})?/gi,
    enricher: async ([, kind = "", parts = "", text]: RegExpMatchArray) => drawLink(kind.toLowerCase(), parts, text),
    // Called again whenever the text moves, as to a detached window; the same listener is only added once.
    onRender(element: HTMLElement) {
      for (const type of ["click", "keydown"]) element.addEventListener(type, activate);
    },
  };
  CONFIG.TextEditor.enrichers.push(config);
}
