// Short forms of the fields that our schemas are made of.
const { fields } = foundry.data;

type Schema = foundry.data.fields.DataSchema;
type Field = foundry.data.fields.DataField.Any;

export const integer = (initial = 0, min?: number, max?: number) =>
  new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max });

/** A whole number that is null until it is given. */
export const optionalInteger = (min?: number, max?: number) =>
  new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, min, max });

export const text = () => new fields.StringField({ required: true, blank: true, initial: "" });

export const optionalText = () =>
  new fields.StringField({ required: true, nullable: true, blank: true, initial: null });

export const html = () => new fields.HTMLField({ required: true, blank: true, initial: "" });

export const flag = () => new fields.BooleanField({ required: true, initial: false });

export const optionalFlag = () => new fields.BooleanField({ required: true, nullable: true, initial: null });

/** One of some codes; the first by default. */
export const oneOf = <Code extends string>(codes: readonly Code[]) =>
  new fields.StringField({
    required: true,
    blank: codes.some((code) => code === ""),
    choices: [...codes] as string[],
    initial: codes[0],
  }) as unknown as foundry.data.fields.StringField<{ required: true }, Code, Code, Code>;

/** Reads whole even if it is stored in part, as when a change to a key arrives just after that key's deletion. */
class GroupField extends fields.SchemaField<Schema> {
  override initialize(...[stored, ...rest]: Parameters<foundry.data.fields.SchemaField<Schema>["initialize"]>) {
    const isPartial = stored && this.keys().some((key) => !(key in stored));
    return super.initialize(isPartial ? this.clean(foundry.utils.deepClone(stored)) : stored, ...rest);
  }
}

export const group = <S extends Schema>(schema: S, options: object = {}) =>
  new GroupField(labelled(schema), options as never) as unknown as foundry.data.fields.SchemaField<S>;

/** A group that few have. The rest store only a null. */
export const nullableSchema = <S extends Schema>(schema: S) => group(schema, { nullable: true, initial: null });

/** An array. An update replaces it whole, so only one person should ever write it. */
export const list = <F extends Field>(element: F) => new fields.ArrayField(element);

/** A map whose keys merge, so several people can write to it at once. Keys cannot hold dots. */
export const keyed = <F extends Field>(element: F) => new fields.TypedObjectField(element);

/** Labels each field with the language key `SF.Field.<its name>`. */
export function labelled<S extends Schema>(schema: S): S {
  for (const [name, field] of Object.entries(schema)) {
    field.label ||= `SF.Field.${name}`;
    if ("element" in field) (field.element as Field).label ||= field.label;
  }
  return schema;
}

/** What every actor and item has. */
export const notesSchema = () => ({ description: html(), gmNotes: html() });

/** An actor as a card remembers it: the name outlives the actor, and the uuid keeps unlinked tokens apart. */
export const actorRefSchema = () => ({ uuid: text(), name: text() });
