import { expose } from "../api";
import { addDirectoryButton } from "../integrations/directory-buttons";
import { DowntimeCard, SessionCard } from "../models/cards/party";
import { registerModels } from "../models/register";
import { TABLE_TOOLS } from "../ui/windows/table-tools";

const openImport = async (opener?: object) => (await import("../ui/windows/import-window")).openImport(opener);

/** A character's life: start of play, Downtime, the recap, and characters as text. */
export function setUpLife(): void {
  registerModels({ ChatMessage: { session: SessionCard, downtime: DowntimeCard } });
  TABLE_TOOLS.push(
    {
      label: "SF.Session.Open",
      icon: "play",
      run: async (opener) => (await import("../ui/windows/session-dialog")).askSession(opener),
    },
    {
      label: "TYPES.ChatMessage.downtime",
      icon: "mug-hot",
      run: async (opener) => (await import("../ui/windows/downtime-dialog")).askDowntime(opener),
    },
    {
      label: "SF.Recap.Open",
      icon: "book-open",
      run: async () => (await import("../ui/open-recap")).openRecap(),
    },
    { label: "SF.Import.Short", icon: "file-import", run: openImport },
  );
  addDirectoryButton({
    className: "sf-import-button",
    icon: "fa-solid fa-file-import",
    label: "SF.Import.Open",
    shown: () => game.user.can("ACTOR_CREATE"),
    run: openImport,
  });
  expose(() => import("../api/life"), ["startSession", "downtime", "recap", "importCharacters", "exportCharacter"]);
}
