import { report, t } from "../../foundry/text";

interface Button {
  /** The class by which it is known to be there already. */
  className: string;
  icon: string;
  /** A language key. */
  label: string;
  shown(): boolean;
  run(): Promise<unknown>;
}

/** Our buttons share a row of their own, under core's. */
function buttonRow(directory: HTMLElement): Element {
  const existing = directory.querySelector(".sf-directory-buttons");
  if (existing) return existing;
  const row = Object.assign(document.createElement("div"), { className: "sf-directory-buttons" });
  directory.querySelector(".header-actions")?.append(row);
  return row;
}

/** Puts a button at the top of the Actors tab. */
export function addDirectoryButton(setup: Button): void {
  const { className, icon, label } = setup;
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (!setup.shown() || element.querySelector(`.${className}`)) return;
    const button = Object.assign(document.createElement("button"), { type: "button", className });
    button.innerHTML = `<i class="${icon}" aria-hidden="true"></i> `;
    button.append(t(label));
    button.addEventListener("click", () => void setup.run().catch(report));
    buttonRow(element).append(button);
  });
}
