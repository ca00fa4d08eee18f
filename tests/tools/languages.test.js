import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const { languages, documentTypes } = json("system.json");
const english = json("dist/lang/en.json");
const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

const code = ["src", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /(?<!\.test)\.(ts|hbs)$/.test(file))
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

/** Keys written out whole, and the patterns of those that are put together, as in `SF.Rank.${name}`. */
const written = new Set(code.match(/(?<=["'`])SF(\.\w+)+(?=["'`])/g));
const patterns = [...code.matchAll(/`(SF\.[^`]*\$\{[^`]*)`|concat ["'](SF\.[\w.]+)["']/g)].map(([, literal, prefix]) =>
  prefix ? `${prefix}(.+)` : literal.replace(/\$\{.*?\}/g, "(\\w+)"),
);
const words = new Set(code.match(/\w+/g));

/** A key that is put together counts as used only if the source knows the words that fill its gaps. */
function isUsed(key) {
  const [family, kind, type] = key.split(".");
  if (family === "TYPES") return type in documentTypes[kind];
  const stem = key.replace(/\.(one|other)$/, "");
  if (written.has(stem)) return true;
  const known = (gap) => gap.split(".").every((word) => words.has(word) || /^\d+$/.test(word));
  return patterns.some((pattern) => new RegExp(`^${pattern}$`).exec(stem)?.slice(1).every(known));
}

test("every English text is used", () => {
  expect(Object.keys(english).filter((key) => !isUsed(key))).toEqual([]);
});

test("every key that the source writes out has an English text", () => {
  const prefixes = new Set(Object.keys(english).map((key) => key.slice(0, key.lastIndexOf("."))));
  expect([...written].filter((key) => !(key in english) && !prefixes.has(key))).toEqual([]);
});

test.each(languages.map(({ lang, path }) => [lang, path]))("%s has English's keys and placeholders", (_lang, path) => {
  const texts = json(join("dist", path));
  const shape = (language) => Object.fromEntries(Object.entries(language).map(([key, text]) => [key, placeholders(text)]));
  expect(shape(texts)).toEqual(shape(english));
  expect(Object.keys(texts).filter((key) => !texts[key].trim() || /[<>]/.test(texts[key]))).toEqual([]);
});
