import { splitList } from "../common/words";
import { sortedItems } from "./items";
import { enqueue } from "./queue";
import { parseInteger, refuse, shortText, t } from "./text";

export type Editable = Actor.Implementation | Item.Implementation;

const { NumberField, ArrayField } = foundry.data.fields;
const LIMIT = 9999;

function requireOwner(document: Editable): void {
  if (!document.isOwner) refuse("SF.Refusal.NotOwner", { name: document.name });
}

/** Typed text as the value its field takes, or a refusal. */
function readValue(document: Editable, path: string, typed: string | boolean): unknown {
  if (typeof typed === "boolean") return typed;
  if (path === "name") return shortText(typed) || refuse("SF.Refusal.NoName");
  const { schema } = document.system as { schema?: foundry.data.fields.SchemaField.Any };
  const field: unknown = path.startsWith("system.") && schema?.getField(path.slice("system.".length));
  if (field instanceof ArrayField) return splitList(typed);
  if (!(field instanceof NumberField)) return typed;
  return field.nullable && !typed.trim()
    ? null
    : parseInteger(typed, field.label, field.min ?? -LIMIT, field.max ?? LIMIT);
}

/** Saves one field and nothing else, so two people who edit the same document never overwrite each other. */
export async function editField(document: Editable, path: string, typed: string | boolean): Promise<void> {
  requireOwner(document);
  await document.update({ [path]: readValue(document, path, typed) });
}

const SORT_GAP = 100_000;

/** The `sort` that puts a new document after all of these. */
export const nextSort = (siblings: Iterable<{ sort: number }>): number =>
  Math.max(0, ...Array.from(siblings, ({ sort }) => sort)) + SORT_GAP;

/** Adds items at the end of an actor's lists. */
export async function addItems(
  actor: Actor.Implementation,
  items: readonly { type: string; name?: string; system?: object }[],
): Promise<Item.Implementation[]> {
  requireOwner(actor);
  const first = nextSort(actor.items);
  const data = items.map((item, index) => ({
    ...item,
    name: shortText(item.name ?? "") || t(`TYPES.Item.${item.type}`),
    sort: first + index * SORT_GAP,
  }));
  return (await actor.createEmbeddedDocuments("Item", data as Item.CreateData[])) ?? [];
}

/** Moves an item one place up its list: sorting for those who do not drag. */
export const moveItemUp = (item: Item.Implementation): Promise<void> =>
  enqueue(item.actor?.uuid ?? "", async () => {
    requireOwner(item);
    const items = item.actor ? sortedItems(item.actor).filter(({ type }) => type === item.type) : [];
    const index = items.findIndex(({ id }) => id === item.id);
    if (index < 1) return;
    items.splice(index - 1, 0, ...items.splice(index, 1));
    await item.actor?.updateEmbeddedDocuments(
      "Item",
      items.map(({ id }, place) => ({ _id: id, sort: (place + 1) * SORT_GAP })),
    );
  });
