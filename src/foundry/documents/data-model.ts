import { labelled, type DeepPartial, type Schema, type Values } from "../fields";

type ModelClass = (new (...args: never[]) => object) & {
  prototype: object;
  defineSchema(): foundry.data.fields.DataSchema;
};

/** The fields of a model, and under `stored` their values without Active Effects or derived data. */
type Fields<S extends Schema> = Values<S> & { readonly stored: Values<S> };

/** The stored data of a model. */
export type Stored<Model> = Model extends { readonly stored: infer Data } ? Data : never;

/**
 * A data model class with more fields, whose types come from their schema:
 * `class FeatData extends withSchema(ItemModel, () => ({ level: integer() })) {}`.
 */
export function withSchema<Base extends ModelClass, S extends Schema>(base: Base, schema: () => S) {
  const extended: ModelClass = class extends (base as ModelClass) {
    static override defineSchema() {
      return { ...super.defineSchema(), ...labelled(schema()) };
    }

    get stored(): unknown {
      return Reflect.get(this, "_source");
    }
  };
  return extended as Omit<Base, "prototype"> & (new (...args: never[]) => Base["prototype"] & Fields<S>);
}

const { TypeDataModel } = foundry.abstract;

export class ActorModel extends TypeDataModel<{}, Actor.Implementation> {
  static override defineSchema = () => ({});
}

export class ItemModel extends TypeDataModel<{}, Item.Implementation> {
  static override defineSchema = () => ({});
}

export class MessageModel extends TypeDataModel<{}, ChatMessage.Implementation> {
  static override defineSchema = () => ({});
}

export class CombatModel extends TypeDataModel<{}, Combat.Implementation> {
  static override defineSchema = () => ({});
}

export class CombatantModel extends TypeDataModel<{}, Combatant.Implementation> {
  static override defineSchema = () => ({});
}

/** A document's data model, if it is of this class. */
export function modelOf<Model>(
  document: { system: unknown } | null | undefined,
  kind: abstract new (...args: never[]) => Model,
): Model | null {
  return document?.system instanceof kind ? document.system : null;
}

/** Updates some of a model's fields. Unlike `document.update`, it checks their names and types. */
export const updateModel = <Model extends { parent: { update(data: never): Promise<unknown> } }>(
  model: Model,
  system: DeepPartial<Stored<Model>>,
): Promise<unknown> => model.parent.update({ system } as never);
