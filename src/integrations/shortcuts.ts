// The keys, and the ways to the GM's table. The sidebar button needs no scene and no canvas.
import { SYSTEM } from "../host/system";
import { report, t } from "../host/text";

/** The value of `KeyboardManager.MODIFIER_KEYS.SHIFT`, for which the type definitions only take the key. */
export const SHIFT = "Shift" as "SHIFT";

const ICON = "fa-solid fa-masks-theater";

const showTable = () => void import("../ui/windows/table").then(({ openTable }) => openTable()).catch(report);
const roll = () => void import("../ui/links/command").then(({ runCommand }) => runCommand("")).catch(report);

function bind(action: string, name: string, key: string, run: () => void, restricted = false): void {
  const editable = [{ key, modifiers: [SHIFT] }];
  game.keybindings.register(SYSTEM, action, { name, editable, restricted, onDown: () => (run(), true) });
}

function addTableButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".sf-open-table")) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "sf-open-table" });
  button.innerHTML = `<i class="${ICON}" aria-hidden="true"></i> `;
  button.append(t("SF.Table.Title"));
  button.addEventListener("click", showTable);
  directory.querySelector(".header-actions")?.append(button);
}

export function registerShortcuts(): void {
  bind("table", "SF.Shortcut.Table", "KeyG", showTable, true);
  bind("roll", "SF.Shortcut.Roll", "KeyR", roll);
  Hooks.on("renderActorDirectory", (_directory, element) => addTableButton(element));
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    const tool = { name: SYSTEM, title: "SF.Shortcut.Table", icon: ICON, order: Object.keys(tokens.tools).length + 1 };
    tokens.tools[SYSTEM] = { ...tool, button: true, visible: game.user.isGM, onChange: showTable };
  });
}
