import type { Audience } from "../foundry/audience";
import { isData } from "../foundry/documents/new-keys";
import { flag, group, integer, keyed, list, text, type Schema } from "../foundry/fields";
import { replacement } from "../foundry/versions";
import type { Entry, Ledger } from "./rules/entries";
import { upgradeLedger } from "./rules/upgrade";

const entrySchema = <Reason extends string>() => ({
  seq: integer(),
  time: integer(),
  by: text(),
  reason: text<Entry<Reason>["reason"]>(),
  label: text(),
  whisper: list(text()),
  blind: flag(),
});

/** The fields of an actor whose ledger entries have these reasons, and these fields beside the common ones. */
export function ledgerSchema<Reason extends string, S extends Schema>(changeSchema: () => S) {
  const ledger = () => keyed(group({ ...entrySchema<Reason>(), ...changeSchema() }));
  return {
    ledger: ledger(),
    /** Foundry merges an unlinked token's data into its base actor's, so a token keeps its entries apart, here. */
    tokenLedger: ledger(),
  };
}

/** The part of a new entry that every reason has. */
export type DraftBase<Reason> = { reason: Reason; label?: string } & Partial<Audience>;

/** The data model of an actor that keeps a ledger. `Draft` is what its actions give for a new entry. */
export interface LedgerModel<Draft = never> {
  readonly parent: Actor.Implementation;
  readonly schema: foundry.data.fields.SchemaField.Any;
  /** The entries that apply to this actor: see `ledgerFor`. */
  readonly ledger: Ledger;
  readonly tokenLedger: Ledger;
  /** Past this many entries, each write compacts the oldest. */
  readonly keptEntries: number;
  /** Adds what the model records with every entry. */
  prepareEntry(draft: Draft): object;
  /** The fields of one entry that, replayed alone, gives the same state as this ledger. */
  openingOf(ledger: Ledger): object;
  /** Whether an entry of this kind waits for someone until it is answered. */
  needsAnswer(entry: Entry): boolean;
  /** The changes to items that go with undoing a key. It refuses if a later entry depends on that key. */
  undoItemChanges?(key: string): ItemChanges;
}

/** Changes to an actor's items that belong to the same action as an entry. */
export interface ItemChanges {
  create?: (Item.CreateData & { _id: string })[];
  update?: { _id: string; system: object }[];
  delete?: string[];
}

export function ledgerModelOf(actor: Actor.Implementation | null | undefined): LedgerModel | null {
  const system: unknown = actor?.system;
  return system instanceof Object && "tokenLedger" in system ? (system as LedgerModel) : null;
}

/** For a model's `_preCreate`: an actor that is made from an unlinked token takes that token's entries as its own. */
export function adoptTokenLedger({ parent, tokenLedger }: LedgerModel): void {
  if (!Object.keys(tokenLedger).length) return;
  parent.updateSource({ system: { ...replacement("ledger", tokenLedger), ...replacement("tokenLedger", {}) } });
}

/** Before format 3, an unlinked token stored its entries in its delta's `ledger`, where they merge with its base's. */
export function oldTokenEntries({ token }: Actor.Implementation): Ledger {
  const { ledger = {} } = (token?._source.delta?.system ?? {}) as { ledger?: Record<string, unknown> };
  return upgradeLedger(ledger) as Ledger;
}

/**
 * The entries that apply to an actor. An unlinked token follows what `inherit` takes from its base actor's ledger until
 * its own first entry, which is written together with a copy of those.
 */
export function ledgerFor<E extends Entry>(
  { parent, ledger, tokenLedger }: { parent: Actor.Implementation; ledger: Ledger<E>; tokenLedger: Ledger<E> },
  inherit: (base: Ledger<E>) => Ledger<E> = (base) => base,
): Ledger<E> {
  if (!parent.isToken) return ledger;
  if (Object.keys(tokenLedger).length) return tokenLedger;
  const { ledger: base = {} } = (parent.token?.baseActor?._source.system ?? {}) as { ledger?: Ledger<E> };
  // Only the delta says which are the token's: on v14, `ledger` can keep entries that its base actor no longer has.
  const old = oldTokenEntries(parent);
  const own = Object.entries(ledger).filter(([key]) => key in old && !(key in base));
  return { ...inherit(base), ...Object.fromEntries(own) };
}

/** For a model's `migrateData`, so that an actor from an older release can be read wherever it turns up. */
export function upgradeSource<Source extends object>(source: Source): Source {
  if ("ledger" in source && isData(source.ledger)) source.ledger = upgradeLedger(source.ledger);
  return source;
}

/** The entries that an update of an actor sets or deletes. */
export function changedEntries<E>({ system }: Actor.UpdateData): Record<string, E> {
  const { ledger, tokenLedger } = (system ?? {}) as Partial<Record<"ledger" | "tokenLedger", Record<string, E>>>;
  return { ...ledger, ...tokenLedger };
}
