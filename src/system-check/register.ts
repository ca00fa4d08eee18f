import { checkerOf, scratchCollections, type Marked } from "../foundry/documents/scratch-mark";
import { SYSTEM } from "../foundry/system";
import { report } from "../foundry/text";

/** A settings menu must be an application. This one only loads the real window. */
class CheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await import("./check-window").then(({ openCheck }) => openCheck()).catch(report);
    return this;
  }
}

export function registerSystemCheck(): void {
  game.settings.registerMenu(SYSTEM, "check", {
    name: "SF.Check.Title",
    label: "SF.Check.Title",
    hint: "SF.Check.Hint",
    icon: "fa-solid fa-stethoscope",
    type: CheckMenu,
    restricted: true,
  });
  // A check that was cut short has left characters behind, who would count as members of the party.
  Hooks.once("ready", () => {
    if (game.user.isGM && scratchCollections().some(({ contents }) => (contents as Marked[]).some(checkerOf)))
      import("./sweep").then(({ deleteScratch: sweep }) => sweep()).catch(report);
  });
}
