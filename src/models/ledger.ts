import type { Entry, Ledger } from "../rules/ledger";
import { group, integer, keyed, text } from "./fields";

/** A ledger whose entries carry these fields beside the common ones. */
export const ledgerField = (change: foundry.data.fields.DataSchema) =>
  keyed(group({ seq: integer(), time: integer(), by: text(), reason: text(), label: text(), ...change }));

/** The data model of an actor that keeps a ledger. */
export interface Keeper<Change extends object = object, State = unknown> {
  readonly parent: Actor.Implementation;
  readonly ledger: Ledger<Entry & Change>;
  /** The state that its own ledger gives. */
  readonly tally: State;
  /** The state that another ledger would give. */
  replay(ledger: Ledger<Entry & Change>): State;
}

export function keeperOf(actor: Actor.Implementation | null | undefined): Keeper | null {
  const system: unknown = actor?.system;
  return system instanceof Object && "replay" in system ? (system as Keeper) : null;
}
