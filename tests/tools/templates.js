import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST, shippedFiles } from "../../tools/dist.js";

/** The paths of the built system's templates, and the names that they use as partials, without "sf-". */
export function shippedTemplates() {
  const templates = shippedFiles().filter((path) => path.endsWith(".hbs"));
  const text = templates.map((path) => readFileSync(join(DIST, path), "utf8")).join();
  return { templates, partials: new Set(Array.from(text.matchAll(/\{\{~?#?> sf-([\w-]+)/g), ([, name]) => name)) };
}
