import { openExport as openText } from "../../ui/export-window";
import { exportCharacter } from "./character-text";

export const openExport = (actor: Actor.Implementation, opener: object): Promise<unknown> =>
  openText(actor, exportCharacter, opener);
