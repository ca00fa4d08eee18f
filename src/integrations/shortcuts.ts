// Keyboard shortcuts, and the buttons that open the GM's table. The sidebar button needs no scene and no canvas.
import { SYSTEM } from "../foundry/system";
import { report } from "../foundry/text";
import { openTable } from "../small-fortune/gm-table/table-window";
import { addDirectoryButton } from "../ui/slots/directory-buttons";
import { runCommand } from "./links/command";

/** The value of `KeyboardManager.MODIFIER_KEYS.SHIFT`, for which the type definitions only take the key. */
export const SHIFT = "Shift" as "SHIFT";

const ICON = "fa-solid fa-masks-theater";

const showTable = () => void openTable().catch(report);
const roll = () => void runCommand("").catch(report);

function bind(action: string, name: string, key: string, run: () => void, restricted = false): void {
  const editable = [{ key, modifiers: [SHIFT] }];
  function onDown() {
    run();
    return true;
  }
  game.keybindings.register(SYSTEM, action, { name, editable, restricted, onDown });
}

export function registerShortcuts(): void {
  bind("table", "SF.Shortcut.Table", "KeyG", showTable, true);
  bind("roll", "SF.Shortcut.Roll", "KeyR", roll);
  addDirectoryButton({
    className: "sf-open-table",
    icon: ICON,
    label: "SF.Table.Title",
    shown: () => game.user.isGM,
    run: openTable,
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    const tool = { name: SYSTEM, title: "SF.Shortcut.Table", icon: ICON, order: Object.keys(tokens.tools).length + 1 };
    tokens.tools[SYSTEM] = { ...tool, button: true, visible: game.user.isGM, onChange: showTable };
  });
}
