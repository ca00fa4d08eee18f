import { registerPartials } from "../ui/templates";

/** History and undo. */
export function registerLedger(): void {
  registerPartials("ledger", ["card-foot", "effects", "history", "undo"]);
}
