import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtManifest, DIST, readJson } from "../../tools/dist.js";
import { compareWithEnglish } from "../../tools/translations.js";

const { languages, documentTypes } = builtManifest();
const english = readJson(DIST, "lang/en.json");
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

const code = ["src", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /(?<!\.test)\.(ts|hbs)$/.test(file))
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

const written = new Set(code.match(/(?<=["'`])SF(\.\w+)+(?=["'`])/g));
/** The fixed starts of keys that are put together, as in `SF.Rank.${name}` or optionsOf(codes, "SF.Mode"). */
const stems = [
  ...code.match(/(?<=["'`])SF[\w.]+(?=\$\{)|(?<=["'])SF[\w.]+\.(?=["'])/g),
  ...[...written].map((key) => `${key}.`),
];
const words = code.toLowerCase();

/** A key that is put together counts as used only if the source knows the words that complete it. */
function isUsed(key) {
  const [family, kind, type] = key.split(".");
  if (family === "TYPES") return type in documentTypes[kind];
  const whole = key.replace(/\.(one|other)$/, "");
  const completes = (stem) =>
    whole.startsWith(stem) &&
    whole
      .slice(stem.length)
      .split(/\.|(?=[A-Z])/)
      .every((word) => words.includes(word.toLowerCase()));
  return written.has(whole) || stems.some(completes);
}

test("every English text is used", () => {
  expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
});

test("every key that the source writes out has an English text", () => {
  const prefixes = new Set(Object.keys(english).map((key) => key.slice(0, key.lastIndexOf("."))));
  expect([...written].filter((key) => !(key in english) && !prefixes.has(key))).toEqual([]);
});

test("`npm run translations` finds missing and obsolete texts", () => {
  expect(compareWithEnglish({ a: "A", b: "B" }, { b: "B", c: "C" })).toEqual({ missing: ["a"], obsolete: ["c"] });
});

// A text that a language lacks is shown in English, so it is no failure.
test.each(languages)("$lang has only English's keys, with the same placeholders", ({ path }) => {
  const texts = readJson(DIST, path);
  expect(compareWithEnglish(english, texts).obsolete).toEqual([]);
  expect(
    Object.keys(texts).filter((key) => placeholders(texts[key]).join() !== placeholders(english[key]).join()),
  ).toEqual([]);
  expect(Object.keys(texts).filter((key) => !texts[key].trim() || /[<>]/.test(texts[key]))).toEqual([]);
});

test("every model field's label belongs to a field", () => {
  const named = (field) => new RegExp(`\\b${field}\\b`).test(code);
  const fields = Object.keys(english).filter((key) => key.startsWith("SF.Field."));
  expect(fields.filter((key) => !named(key.slice("SF.Field.".length)))).toEqual([]);
});
