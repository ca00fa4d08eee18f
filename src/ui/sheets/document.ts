// What every actor and item sheet has: a name, a picture, a description, the GM's notes, and fields that save.
import { editField, type Editable } from "../../foundry/edit";
import { refuse, t } from "../../foundry/text";
import type { AppOptions } from "../application";
import { enrich, onOneLine, type Actions } from "../view";
import { effectActions, effectsContext } from "./active-effects";

interface Sheet {
  document: Editable;
  isEditable: boolean;
}

async function editor({ document, isEditable }: Sheet, field: "description" | "gmNotes") {
  const value = String((document._source.system as Record<string, unknown>)[field]);
  return {
    name: `system.${field}`,
    label: t(`SF.Field.${field}`),
    // The stored text may hold secret blocks, so only those who may edit it get it.
    value: isEditable ? new Handlebars.SafeString(onOneLine(foundry.utils.escapeHTML(value))) : "",
    editable: isEditable,
    uuid: document.uuid,
    html: await enrich(value, document),
  };
}

export async function documentContext(sheet: Sheet) {
  const { document, isEditable } = sheet;
  const system: unknown = document.system;
  return {
    name: document.name,
    img: document.img,
    type: t(`TYPES.${document.documentName}.${document.type}`),
    /** Fields show stored values, so an Active Effect is never saved into them. */
    source: document._source.system,
    /** For `{{formGroup fields.level value=source.level localize=true rootId=rootId}}`. */
    fields: system instanceof foundry.abstract.DataModel ? system.schema.fields : {},
    editable: isEditable,
    locked: !isEditable,
    isGM: game.user.isGM,
    activeEffects: effectsContext(sheet),
    description: await editor(sheet, "description"),
    gmNotes: game.user.isGM && (await editor(sheet, "gmNotes")),
  };
}

export const documentActions: Actions<Sheet> = {
  ...effectActions,
  edit: ({ document }, { name, value, checked }) => editField(document, name, checked ?? value),

  pickImage({ document }) {
    if (!game.user.can("FILES_BROWSE")) refuse("SF.Refusal.NoBrowse");
    return new foundry.applications.apps.FilePicker.implementation({
      type: "image",
      current: document.img ?? "",
      callback: (path: string) => void editField(document, "img", path),
    }).browse();
  },
};

export const SHEET_OPTIONS: AppOptions = {
  classes: ["small-fortune", "sf-sheet"],
  window: { resizable: true, contentClasses: ["sf-frame"] },
  // Each field saves itself. Foundry's handler would save the whole form, items' fields too, into the document.
  form: { handler: async () => {} },
};
