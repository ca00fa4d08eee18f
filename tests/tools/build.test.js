import { expect, test } from "vitest";
import { builtManifest, shippedFiles } from "../../tools/dist.js";
import { measure, START_BUDGET, staticImports } from "../../tools/size.js";

test("the scripts and styles loaded at start fit in 40 kB of gzip", () => {
  const { start, total } = measure();
  expect(start.map(({ path }) => path)).toEqual(expect.arrayContaining(["small-fortune.js", "small-fortune.css"]));
  expect(total).toBeLessThanOrEqual(START_BUDGET);
});

test("no chunk imports the entry, which would run the system a second time", () => {
  const imported = shippedFiles()
    .filter((path) => path.endsWith(".js"))
    .flatMap(staticImports);
  expect(imported.filter((path) => builtManifest().esmodules.includes(path))).toEqual([]);
});
