// Short names for the fields that core documents are made of.
import { ArrayField, ObjectField, SchemaField } from "../data/containers.js";
import { EmbeddedCollectionField, ForeignDocumentField, TypeDataField } from "../data/document-fields.js";
import { BooleanField, DocumentIdField, FilePathField, HTMLField, NumberField, StringField } from "../data/field.js";

export const text = (initial = "") => new StringField({ required: true, initial });
export const maybeText = () => new StringField({ required: true, nullable: true, initial: null });
export const name = () => new StringField({ required: true, blank: false });
export const html = () => new HTMLField();
export const flag = (initial = false) => new BooleanField({ initial });
export const number = (initial = null) => new NumberField({ required: true, nullable: initial === null, initial });
export const image = (initial = null) => new FilePathField({ categories: ["IMAGE"], initial });
export const texture = () => group({ src: new FilePathField({ categories: ["IMAGE", "VIDEO"] }) });
export const object = (initial) => new ObjectField({ initial });
export const list = (element) => new ArrayField(element);
export const group = (fields) => new SchemaField(fields);
export const id = () => new DocumentIdField();
export const link = (documentName) => new ForeignDocumentField(documentName);
export const author = () => new ForeignDocumentField("User", { initial: () => game.userId });
export const embedded = (documentName) => new EmbeddedCollectionField(documentName);

export const basics = () => ({
  _id: id(),
  flags: object(),
  _stats: group({
    coreVersion: new StringField({ required: true, nullable: true, initial: () => game.version }),
    systemId: maybeText(),
    systemVersion: maybeText(),
    createdTime: number(),
    modifiedTime: number(),
    lastModifiedBy: maybeText(),
    compendiumSource: maybeText(),
    duplicateSource: maybeText(),
  }),
});

/** What a document in a sidebar directory has. */
export const filed = () => ({
  ...basics(),
  name: name(),
  folder: link("Folder"),
  sort: number(0),
  ownership: object(() => ({ default: 0 })),
});

export const typed = (documentName, initial) => ({
  type: new StringField({ required: true, blank: false, initial, choices: () => game.documentTypes[documentName] }),
  system: new TypeDataField(documentName),
});
