import { checkerOf, scratchCollections, type Marked } from "../foundry/documents/scratch-mark";
import { report } from "../foundry/text";
import { onDemand } from "../ui/on-demand";
import { registerSettingsButton } from "../ui/slots/settings-button";

export function registerSystemCheck(): void {
  registerSettingsButton("check", {
    label: "SF.Check.Title",
    hint: "SF.Check.Hint",
    icon: "stethoscope",
    run: async () => (await onDemand(import("./check-window"))).openCheck(),
  });
  // A check that was cut short has left characters behind, who would count as members of the party.
  Hooks.once("ready", () => {
    if (game.user.isGM && scratchCollections().some(({ contents }) => (contents as Marked[]).some(checkerOf)))
      import("./delete-scratch").then(({ deleteScratch }) => deleteScratch()).catch(report);
  });
}
