import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readPages } from "../../tools/packs/markdown.js";
import { scratch } from "./scratch.js";

const DOC = `# Title

See [luck](#good-luck) and [the manual](manual.md).

![A screenshot](shot.png)

## Good Luck

<!-- terms: fortune rank -->

### Sixes

Roll @Roll[Fast Talk; difficulty=1]{again}.
`;

test.each(["\n", "\r\n"])("a Markdown file becomes a page for each heading, with line ends %j", (end) => {
  const path = join(scratch(), "doc.md");
  writeFileSync(path, DOC.replaceAll("\n", end));
  expect(readPages(path, "rules/doc", "demo")).toEqual([
    { name: "About", text: "<p>See @Link[rules/doc/good-luck]{luck} and the manual.</p>" },
    {
      name: "Good Luck",
      text: "<h2>Sixes</h2>\n<p>Roll @Roll[Fast Talk; difficulty=1]{again}.</p>",
      flags: { demo: { terms: ["fortune", "rank"] } },
    },
  ]);
});
