import { beforeAll, expect, test } from "vitest";
import { DIST, readJson, ROOT } from "../../tools/dist.js";
import { readModels, templateOf } from "../../tools/template.js";

let models;
let subtypes;

beforeAll(async () => {
  models = await readModels();
  subtypes = Object.entries(models).flatMap(([name, byType]) =>
    Object.entries(byType).map(([type, model]) => ({ id: `${name}.${type}`, ...model })),
  );
});

/** The keys that have English text. Language files may nest their keys, join them with dots, or mix the two. */
function englishKeys(node = readJson(DIST, "lang/en.json"), prefix = "") {
  return Object.entries(node).flatMap(([key, value]) =>
    typeof value === "string" ? (value ? [prefix + key] : []) : englishKeys(value, `${prefix}${key}.`),
  );
}

/** Combat and Combatant have our models on Foundry's own type, which is neither declared nor named by a system. */
const isOurs = ({ id }) => !id.endsWith(".base");

test("template.json is what the data models give (`npm run template` rewrites it)", () => {
  expect(readJson(ROOT, "template.json")).toEqual(templateOf(models));
});

test("system.json declares exactly the subtypes that have models, with their HTML fields", () => {
  const declared = Object.entries(readJson(ROOT, "system.json").documentTypes).flatMap(([name, byType]) =>
    Object.entries(byType).map(([type, { htmlFields = [] }]) => [`${name}.${type}`, htmlFields.toSorted()]),
  );
  const modelled = subtypes.filter(isOurs).map(({ id, htmlFields }) => [id, htmlFields.toSorted()]);
  expect(Object.fromEntries(declared)).toEqual(Object.fromEntries(modelled));
});

test("every subtype, and every field of every model, has a label in English", () => {
  const english = new Set(englishKeys());
  const wanted = subtypes.flatMap(({ id, labels }) => [
    ...(isOurs({ id }) ? [[id, `TYPES.${id}`]] : []),
    ...Object.entries(labels).map(([path, key]) => [`${id}: ${path}`, key]),
  ]);
  expect(wanted.length).toBeGreaterThan(subtypes.length);
  expect(Object.fromEntries(wanted.filter(([, key]) => !english.has(key)))).toEqual({});
});
