import { group, integer, keyed, text } from "../foundry/fields";
import type { Entry, Ledger } from "./rules/entries";

/** A ledger whose entries carry these fields beside the common ones. */
export const ledgerField = (change: foundry.data.fields.DataSchema) =>
  keyed(group({ seq: integer(), time: integer(), by: text(), reason: text(), label: text(), ...change }));

/** The data model of an actor that keeps a ledger. */
export interface LedgerModel<Change extends object = object, State = unknown> {
  readonly parent: Actor.Implementation;
  /** The entries that won their turns, by their plain keys. */
  readonly ledger: Ledger<Entry & Change>;
  /** The state that its own ledger gives. */
  readonly tally: State;
  /** The state that another ledger would give. */
  replay(ledger: Ledger<Entry & Change>): State;
}

/** Every entry as it is stored, void ones too. */
export const storedLedger = ({ _source }: Actor.Implementation): Ledger =>
  (_source.system as Partial<LedgerModel>).ledger ?? {};

export function ledgerModelOf(actor: Actor.Implementation | null | undefined): LedgerModel | null {
  const system: unknown = actor?.system;
  return system instanceof Object && "replay" in system ? (system as LedgerModel) : null;
}
