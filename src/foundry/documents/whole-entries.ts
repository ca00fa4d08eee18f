// Foundry gives no defaults to a key that an update adds to a map, which leaves the stored document invalid.
const { SchemaField, TypedObjectField } = foundry.data.fields;

type Data = Record<string, unknown>;

/** Arrays are always sent whole, and deletions are null or a class of their own. */
const isData = (value: unknown): value is Data => value?.constructor?.name === "Object";

/** Fills in, within a change to this field, the defaults of whatever is not stored yet. */
function fill(field: unknown, stored: Data, change: Data): void {
  for (const [key, value] of Object.entries(change)) {
    const inner: unknown =
      field instanceof TypedObjectField ? field.element : field instanceof SchemaField && field.get(key);
    if (!isData(value)) continue;
    if (isData(stored[key])) fill(inner, stored[key], value);
    else if (inner instanceof SchemaField) change[key] = inner.clean(value);
  }
}

/** Lets every action write only the part of a ledger entry, stance or pair that it has something to say about. */
export function writeWholeEntries(): void {
  for (const kind of ["Actor", "Combat", "Combatant"]) {
    Hooks.on(`preUpdate${kind}` as "preUpdateActor", (document, { type = document.type, system: change }) => {
      const { schema } = document.system as { schema?: object };
      if (type === document.type && isData(change)) fill(schema, document._source.system as Data, change);
    });
  }
}
