// Foundry gives no defaults to a key that an update adds to a map, which leaves the stored document invalid.
const { SchemaField, TypedObjectField } = foundry.data.fields;

type Data = Record<string, unknown>;

/** Arrays are always sent whole, and deletions are null or a class of their own. */
export const isData = (value: unknown): value is Data => value?.constructor?.name === "Object";

/** Adds default values to each part of `change` that is not in `stored` yet. */
function fill(field: unknown, stored: Data, change: Data): void {
  for (const [key, value] of Object.entries(change)) {
    const inner: unknown =
      field instanceof TypedObjectField ? field.element : field instanceof SchemaField && field.get(key);
    if (!isData(value)) continue;
    if (isData(stored[key])) fill(inner, stored[key], value);
    else if (inner instanceof SchemaField) change[key] = inner.clean(value);
  }
}

/** Completes the keys that a change to this model adds to its maps. Keys that exist change only in part. */
export function withNewKeysFilled<Change extends object>(
  model: { schema: unknown; stored: object },
  change: Change,
): Change {
  fill(model.schema, model.stored as Data, change as Data);
  return change;
}
