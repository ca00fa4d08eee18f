import { writeWholeEntries } from "../foundry/documents/whole-entries";
import { registerPartials } from "../ui/templates";

/** History and undo. */
export function registerLedger(): void {
  writeWholeEntries();
  registerPartials("ledger", ["card-foot", "effects", "history", "undo"]);
}
