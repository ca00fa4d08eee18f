import { addDirectoryButton } from "../../ui/slots/directory-buttons";
import { onDemand } from "../../ui/on-demand";
import { TABLE_TOOLS } from "../../ui/slots/table-tools";

const openImport = async (opener?: object) => (await onDemand(import("./import-window"))).openImport(opener);

/** Characters as text: import, export and print. */
export function registerStatBlocks(): void {
  TABLE_TOOLS.push({ label: "SF.Import.Short", icon: "file-import", run: openImport });
  addDirectoryButton({
    className: "sf-import-button",
    icon: "fa-solid fa-file-import",
    label: "SF.Import.Open",
    shown: () => game.user.can("ACTOR_CREATE"),
    run: openImport,
  });
}
