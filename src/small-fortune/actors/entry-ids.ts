import { idFrom } from "../../common/ids";
import { isUndone, lastStart, type Ledger } from "../../ledger/rules/entries";

/** The next unused id for an entry and its card. It comes from its cause, so two tabs that act at once write one entry. */
export function freeId(ledger: Ledger, ...cause: (string | number)[]): string {
  let id = idFrom(lastStart(ledger), ...cause);
  while (id in ledger || isUndone(ledger, id) || game.messages.has(id)) id = idFrom(id);
  return id;
}
