// A document that stands or falls with a ledger entry: its card, or a new Trait.
import { retry } from "../foundry/retry";
import { notify, t } from "../foundry/text";
import { append, voiding } from "./append";
import type { LedgerModel } from "./ledger-model";
import { isActive, isClosed } from "./rules/entries";

export interface Companion {
  make: () => Promise<unknown>;
  unmake: () => Promise<unknown>;
  /** Notes the errand of finishing it, and gives the function that strikes that off. */
  note: () => () => void;
}

/** Voids a key that should not have been written. False if a start of play has closed it meanwhile. */
export async function retract(models: readonly LedgerModel[], key: string): Promise<boolean> {
  let closed = false;
  const draft = ({ ledger }: LedgerModel) =>
    !isActive(ledger, key) || (closed ||= isClosed(ledger, key)) ? null : { entries: voiding([key]) };
  await retry(() => append(models, draft));
  return !closed;
}

/** Sends the entries under a key and their companion in one breath. If either fails, the other is taken back. */
export async function withCompanion(
  models: readonly LedgerModel[],
  key: string,
  enter: () => Promise<unknown>,
  { make, unmake, note }: Companion,
): Promise<void> {
  const strike = note();
  const results = await Promise.allSettled([enter(), make()]);
  const failure = results.find((result) => result.status === "rejected");
  const retracted = failure && (await retract(models, key));
  if (failure) await retry(retracted ? unmake : make);
  strike();
  if (retracted) throw failure.reason;
}

/** After a lost connection: the entry has the last word on whether its companion should be there. */
export async function finishCompanion(companion: Companion, exists: boolean, counts: boolean): Promise<void> {
  if (counts && !exists) await retry(companion.make);
  if (counts || !exists) return;
  await retry(companion.unmake);
  notify(t("SF.Refusal.Interrupted"), "warn");
}
