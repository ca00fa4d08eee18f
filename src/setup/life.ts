import { expose } from "../api";
import { report, t } from "../host/text";
import { DowntimeCard, SessionCard } from "../models/cards/party";
import { registerModels } from "../models/register";
import { TABLE_TOOLS } from "../ui/windows/table-tools";

const openImport = async (opener?: object) => (await import("../ui/windows/import-window")).openImport(opener);

function addImportButton(_directory: unknown, html: HTMLElement): void {
  if (!game.user.can("ACTOR_CREATE") || html.querySelector(".sf-import-button")) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "sf-import-button" });
  button.innerHTML = '<i class="fa-solid fa-file-import" aria-hidden="true"></i> ';
  button.append(t("SF.Import.Open"));
  button.addEventListener("click", () => void openImport().catch(report));
  html.querySelector(".header-actions")?.append(button);
}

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
  Hooks.on("renderActorDirectory", addImportButton);
  expose(() => import("../api/life"), ["startSession", "downtime", "recap", "importCharacters", "exportCharacter"]);
}
