// `npm run template`: writes template.json from the data models of the built system.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openTable } from "../tests/stand-in/table.js";
import { command } from "./command.js";
import { ROOT } from "./dist.js";

/** Every field under `field` with its path, in which "*" stands for any index or key. */
function fieldsUnder(field, path = []) {
  const children = field.element ? { "*": field.element } : (field.fields ?? {});
  return Object.entries(children).flatMap(([name, child]) => [
    { path: [...path, name].join("."), field: child },
    ...fieldsUnder(child, [...path, name]),
  ]);
}

function describeModel(Model, { HTMLField }) {
  const fields = fieldsUnder(Model.schema);
  return {
    defaults: JSON.parse(JSON.stringify(Model.cleanData({}))),
    htmlFields: fields.filter(({ field }) => field instanceof HTMLField).map(({ path }) => path),
    labels: Object.fromEntries(fields.map(({ path, field }) => [path, field.label])),
  };
}

/** Loads the built system on the stand-in, and describes its data models by document name and subtype. */
export async function readModels() {
  const table = await openTable();
  const { CONFIG, foundry } = await table.join("gm");
  const models = {};
  for (const [documentName, config] of Object.entries(CONFIG)) {
    if (!Object.hasOwn(config ?? {}, "dataModels")) continue;
    for (const [type, Model] of Object.entries(config.dataModels)) {
      (models[documentName] ??= {})[type] = describeModel(Model, foundry.data.fields);
    }
  }
  await table.close();
  return models;
}

/** template.json cannot declare the subtypes of messages or combats, and lists HTML fields by document, not subtype. */
export function templateOf(models) {
  const section = (byType) => {
    const entries = Object.entries(byType);
    return {
      types: Object.keys(byType),
      htmlFields: [...new Set(entries.flatMap(([, model]) => model.htmlFields))],
      ...Object.fromEntries(entries.map(([type, model]) => [type, model.defaults])),
    };
  };
  return { Actor: section(models.Actor), Item: section(models.Item) };
}

await command(import.meta.url, async () => {
  writeFileSync(join(ROOT, "template.json"), `${JSON.stringify(templateOf(await readModels()), null, 2)}\n`);
  console.log("Wrote template.json.");
});
