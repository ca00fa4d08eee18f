// Short forms of Foundry's data fields. Each knows the type of its value, so that models take their types from schemas.

const { fields } = foundry.data;

type AnyField = foundry.data.fields.DataField.Any;

/** `valueType` exists only for the type checker. */
export type Field<Value = unknown> = AnyField & { readonly valueType: Value };
export type Schema = Record<string, Field>;

/** The data that a schema describes. */
export type Values<S extends Schema> = { [Name in keyof S]: S[Name]["valueType"] };

/** The data that a function such as `hitSchema` describes. */
export type ValuesOf<Make extends () => Schema> = Values<ReturnType<Make>>;

/** Data in which anything may be left out, as in an update. */
export type DeepPartial<Data> = Data extends readonly (infer Element)[]
  ? readonly DeepPartial<Element>[]
  : Data extends object
    ? { [Name in keyof Data]?: DeepPartial<Data[Name]> }
    : Data;

const typed = <Value>(field: AnyField) => field as Field<Value>;

export const integer = (initial = 0, min?: number, max?: number) =>
  typed<number>(new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max }));

export const decimal = (initial = 0, min?: number, max?: number) =>
  typed<number>(new fields.NumberField({ required: true, nullable: false, initial, min, max }));

export const optionalInteger = (min?: number, max?: number, initial: number | null = null) =>
  typed<number | null>(new fields.NumberField({ required: true, nullable: true, integer: true, initial, min, max }));

/** Give `Code` for a text that holds one of our codes, where a stored value need not be validated. */
export const text = <Code extends string = string>() =>
  typed<NoInfer<Code>>(new fields.StringField({ required: true, blank: true, initial: "" }));

export const optionalText = () =>
  typed<string | null>(new fields.StringField({ required: true, nullable: true, blank: true, initial: null }));

export const html = () => typed<string>(new fields.HTMLField({ required: true, blank: true, initial: "" }));

export const flag = () => typed<boolean>(new fields.BooleanField({ required: true, initial: false }));

export const optionalFlag = () =>
  typed<boolean | null>(new fields.BooleanField({ required: true, nullable: true, initial: null }));

/** One of some codes; the first by default. */
export const oneOf = <const Code extends string>(codes: readonly Code[]) =>
  typed<Code>(
    new fields.StringField({
      required: true,
      blank: codes.some((code) => code === ""),
      choices: [...codes] as string[],
      initial: codes[0],
    }),
  );

/** An object that is stored as it is given, with no validation. */
export const plainObject = <Value extends object>() => typed<NoInfer<Value>>(new fields.ObjectField());

type CoreGroup = foundry.data.fields.SchemaField<foundry.data.fields.DataSchema>;

/** Fills in defaults when it is stored in part, as when a change to a key arrives just after that key's deletion. */
class GroupField extends fields.SchemaField<foundry.data.fields.DataSchema> {
  override initialize(...[stored, ...rest]: Parameters<CoreGroup["initialize"]>) {
    const isPartial = stored && this.keys().some((key) => !(key in stored));
    return super.initialize(isPartial ? this.clean(foundry.utils.deepClone(stored)) : stored, ...rest);
  }
}

export const group = <S extends Schema>(schema: S) => typed<Values<S>>(new GroupField(labelled(schema)));

/** A group that is null until it is given. */
export const nullableSchema = <S extends Schema>(schema: S) =>
  typed<Values<S> | null>(new GroupField(labelled(schema), { nullable: true, initial: null } as never));

/** An array. An update replaces it whole, so only one person should ever write it. */
export const list = <Value>(element: Field<Value>, initial: Value[] = []) =>
  typed<Value[]>(new fields.ArrayField(element as AnyField, { initial: () => [...initial] }));

/** A list that always has two elements. */
export const pair = <Value>(element: Field<Value>) => typed<[Value, Value]>(list(element));

/** A map whose keys merge, so several people can write to it at once. Keys cannot hold dots. */
export const keyed = <Value>(element: Field<Value>) =>
  typed<Record<string, Value>>(new fields.TypedObjectField(element as AnyField));

/** Labels each field with the language key `SF.Field.<its name>`. */
export function labelled<S extends Schema>(schema: S): S {
  for (const [name, field] of Object.entries(schema)) {
    field.label ||= `SF.Field.${name}`;
    if ("element" in field) (field.element as AnyField).label ||= field.label;
  }
  return schema;
}

/** What every actor and item has. */
export const notesSchema = () => ({ description: html(), gmNotes: html() });

/** An actor as a card stores it: the name outlives the actor, and the uuid keeps unlinked tokens apart. */
export const actorRefSchema = () => ({ uuid: text(), name: text() });
