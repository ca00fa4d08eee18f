import { onDemand } from "../../ui/on-demand";
import { addBoardTool } from "../combat/board-tools";

/** The GM's rehearsal of a prepared fight. */
export function registerRehearsal(): void {
  addBoardTool({
    id: "rehearse",
    icon: "flask",
    label: "SF.Rehearsal.Open",
    run: async (combat, opener) => (await onDemand(import("./rehearsal-window"))).openRehearsal(combat, opener),
  });
}
